# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Sapped to Nothing
summary: |
  Can Sap Strength leave a weapon with no damage at all? We say yes.
about: [Sap Strength]
status: open
problem: |
  The spell takes {-Sap Strength.increment_loss} hearts off an increment. That is all that a [[Sword]] has, and
  more than a [[Dagger]] has. Nothing says whether such a weapon still does harm.
options:
  - name: nothing
    text: |
      The increment stops at zero, and successes with that weapon deal no increments of damage.
  - name: least damage
    text: |
      No penalty takes an increment below {game.least_damage} hearts.
    changes:
      - {entry: Sap Strength, rewords: [{was: stops at zero, now: "stops at {game.least_damage} hearts"}]}
why: |
  The least damage of {game.least_damage} hearts limits [[Damage Reduction|reduction]] of an attack's total. No
  rule keeps an increment above zero, and the [[Deku Nut]] has none.
examples:
  - title: A sword too heavy to swing
    story: |
      A sapped fighter scores {successes} successes with a {weapon}, and deals {damage} hearts.
    run: attack
    illustration: yes
    given: {weapon: Sword, when: Sap Strength, attack: [6, 5], defense: [3, 2]}
    expect: {damage: 0}
  - title: Feeble, but still sharp
    story: |
      The same {successes} successes deal {damage} hearts.
    run: attack
    illustration: yes
    readings: {Sapped to Nothing: least damage}
    given: {weapon: Sword, when: Sap Strength, attack: [6, 5], defense: [3, 2]}
    expect: {damage: 1/2}
