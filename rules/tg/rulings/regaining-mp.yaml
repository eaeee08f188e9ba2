# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Regaining MP
keywords: [recover magic, refill the magic meter, how do I get mp back, regain mana, restore mp,
  does mp regenerate, out of mp, ran out of magic, when does mp come back, recharge mp]
summary: |
  How do you get MP back? No rule says, so the GM decides, or you can take our suggestion.
about: [Hearts and Magic Points, Magic Jar, Casting Spells]
status: open
problem: |
  Spells and techniques spend MP, and nothing gives it back. [[Magic Jar|Magic jars]] are named but have no
  value.
options:
  - name: the GM decides
    text: |
      The GM decides what a rest or a jar restores. Agree on it before anyone plays a caster.
  - name: rest and jars
    suggestion: yes
    text: |
      A rest of {game.rest.hours} hours fills your magic meter. A Magic Jar takes an action, and restores {jar}
      MP.
    constants:
      rest: {mp: 1}
    changes:
      - entry: Magic Jar
        action: single
        effects: [{refill: 6, of: self, as: jar}]
        rewords:
          - was: A pickup that the original names but gives no effect.
            now: "A pickup that restores {jar} MP."
          - {was: How much MP it restores., now: Where one turns up.}
          - {was: but no rule here says so or gives an amount, now: "and at this table one restores {jar} MP"}
      - entry: Hearts and Magic Points
        rewords:
          - was: when you raise Mental.
            now: "when you raise Mental. A rest of {game.rest.hours} hours fills it."
why: |
  The original offers nothing to work from. In the suggestion, a jar holds as much as a rank of [[Mental]]
  gives.
examples:
  - title: Morning, and no rule
    story: |
      A caster wakes, and must ask the GM.
    run: rest
    illustration: yes
    given: {hearts: 5, mp: 18}
    expect: {mp: the GM decides}
  - title: A full meter by morning
    story: |
      A night's rest restores up to {mp} MP.
    run: rest
    illustration: yes
    readings: {Regaining MP: rest and jars}
    given: {hearts: 5, mp: 18}
    expect: {mp: 18}
  - title: A jar in the grass
    story: |
      A jar restores {refill} MP.
    run: use
    readings: {Regaining MP: rest and jars}
    given: {using: Magic Jar}
    expect: {refill: 6}
