# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: How a Charged Spell Grows
summary: |
  Does a second action of charging triple a spell, or double it again? We say that it triples, and that a
  third action quadruples it.
about: [Charge Spell]
status: open
problem: |
  A second action might triple the spell or double it again. Nor is it said which effects grow.
options:
  - name: adds a multiple
    text: |
      One action doubles the spell, two triple it and three quadruple it.
  - name: doubles again
    text: |
      Each action doubles the spell again, so two make it four times as strong, and three make it eight.
    changes:
      - entry: Charge Spell
        modifiers: [{to: effects, times: 2, per: action}]
        rewords:
          - was: "a second action triples them, a third quadruples them, and so on"
            now: each further action doubles them again
why: |
  Each action is said to add a multiple, and adds the same cost. Nothing picks among the effects.
text: |
  Either way, the calculators multiply a spell's damage, healing, distances moved and bonuses, but not its range
  or how long it lasts. Your GM may pick otherwise.
examples:
  - title: A tripled Blast
    story: |
      After {actions} actions of charging, a single success deals {damage} hearts for {mp} MP.
    run: use
    illustration: yes
    given: {using: [Charge Spell, Blast], actions: 2, dice: [6], defense: [1]}
    expect: {damage: 1 1/2, mp: 6}
  - title: Doubled, and doubled again
    story: |
      The same {mp} MP deal {damage} hearts.
    run: use
    illustration: yes
    readings: {How a Charged Spell Grows: doubles again}
    given: {using: [Charge Spell, Blast], actions: 2, dice: [6], defense: [1]}
    expect: {damage: 2, mp: 6}
