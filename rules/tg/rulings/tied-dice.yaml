# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Tied Dice
keywords: [who wins ties, equal dice, draw, tie breaker, both roll the same number]
summary: |
  Who wins a tied pair of dice? We give it to the defender, unless the action says otherwise.
about: [Opposed Checks, Shove, Grapple, Break a Grapple, Escape a Grapple, Move While Grappling, Hiding,
  Sap Strength, Slow, Shield Bash, Shield Slam, Shield Charge, Tripshot]
status: open
problem: |
  The basic opposed check has no rule for equal dice. Attacks give them to the defender, and [[Shove]] and
  [[Grapple]] give them to the attacker. The other grappling actions, and spells that are not opposed by
  defense, are silent.
options:
  - name: as in an attack
    text: |
      The side that resists wins a tied pair, except where an action says otherwise.
  - name: acting side
    text: |
      The defender wins ties only with a defense roll. In any other contest they go to whoever acts, as in a
      Shove.
    changes:
      - entry: Opposed Checks
        rewords:
          - was: "goes to the side that resists, unless"
            now: "goes to whoever acts, unless the other side rolls a [[Defending|defense]] or"
why: |
  Attacks are by far the most common opposed check, so theirs is the rule that players know. But the only other
  contests that mention ties go the other way.
examples:
  - title: Held fast
    story: |
      Every pair is tied, so the hold is not broken.
    run: break-grapple
    illustration: yes
    given: {attack: [5, 3], defense: [5, 3]}
    expect: {free: no}
  - title: Wrenched free
    story: |
      The same ties now break the hold.
    run: break-grapple
    illustration: yes
    readings: {Tied Dice: acting side}
    given: {attack: [5, 3], defense: [5, 3]}
    expect: {free: yes}
