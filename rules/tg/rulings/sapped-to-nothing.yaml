# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Sapped to Nothing
summary: |
  Sap Strength can take an increment down to nothing, but no lower.
about: [Sap Strength]
status: open
problem: |
  The spell takes {-Sap Strength.increment_loss} hearts off an increment. That is all that a [[Sword]] has, and
  more than a [[Dagger]] has. Nothing says whether such a weapon still does harm.
reading: |
  The increment stops at zero, and successes with that weapon deal no increments of damage.
why: |
  The least damage of {game.least_damage} hearts limits [[Damage Reduction|reduction]] of an attack's total. No
  rule keeps an increment above zero, and the [[Deku Nut]] has none.
examples:
  - title: A sword too heavy to swing
    story: |
      A sapped fighter scores {successes} successes with a {weapon}, and deals {damage} hearts.
    run: attack
    illustration: yes
    given:
      weapon: Sword
      bonus: -1/2
      attack: [6, 5]
      defense: [3, 2]
    expect:
      damage: 0
