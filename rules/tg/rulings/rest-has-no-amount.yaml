# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Rest Has No Amount
keywords: [how much does resting heal, long rest, natural healing, short rest]
summary: |
  How many hearts does a rest restore? The GM decides, or you can take our suggestion.
about: [Revival, Hearts and Magic Points]
status: open
problem: |
  Resting for {game.rest.hours} hours revives you with the usual hearts for a rest, an amount that appears
  nowhere.
options:
  - name: the GM decides
    text: |
      The rest revives you, and the GM sets the hearts.
  - name: every heart
    suggestion: yes
    text: |
      A rest of {game.rest.hours} hours restores all your hearts.
    constants:
      rest: {hearts: 1}
    changes:
      - {entry: Revival, rewords: [{was: The usual amount for resting, now: All}]}
why: |
  Any figure is an invention. The suggestion is the simplest, and heals little more than one [[Fairy]] does for
  a new hero.
examples:
  - title: The GM names the amount
    story: |
      The GM has said that a rest restores {amount} hearts, so a downed hero wakes with {hearts}.
    run: revival
    illustration: yes
    given: {way: rest, maximum: 5, amount: 2}
    expect: {hearts: 2}
  - title: Good as new
    story: |
      A downed hero sleeps, and wakes with all {hearts} hearts.
    run: revival
    illustration: yes
    readings: {Rest Has No Amount: every heart}
    given: {way: rest, maximum: 5}
    expect: {hearts: 5}
