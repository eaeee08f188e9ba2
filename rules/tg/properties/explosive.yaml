# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Explosive
keywords: [blast radius, blast zone, splash damage, how big is an explosion, bomb radius]
summary: |
  Adds {damage} hearts to the increment and hits everything within {blast} spaces of the target.
section: Ranged
applies_to: ranged
damage: 1
blast: 1
uses: [Opposed Checks, Group Opposed Checks]
text: |
  It goes off with a bang, catching everything within {blast} spaces of the target. That adds {damage} hearts
  to the increment, which the weapon's entry already counts. Against one creature, make an
  [[Opposed Checks|opposed check]]; against several, a [[Group Opposed Checks|group opposed check]].
examples:
  - title: Against a lone foe
    story: |
      A {weapon} scores {successes} successes for {damage} hearts, in a blast that reaches {radius} spaces.
    run: attack
    illustration: yes
    given: {weapon: Bomb, attack: [6, 5, 2], defense: [4, 3, 3]}
    expect: {successes: 2, damage: 3, radius: 1}
