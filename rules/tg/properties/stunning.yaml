# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Stunning
aliases: [Stun]
keywords: [stun weapon]
summary: |
  Any success stuns the target, but the increment is smaller.
section: Ranged
applies_to: ranged
damage: -1/4
effects:
  - {condition: Stunned, ruling: A Stun Costs One Action}
uses: [Stunned]
text: |
  With one success or more, the target is [[Stunned]] until your next round starts, which costs it one action.
  [[rests on A Stun Costs One Action]] In return, the increment is {-damage} hearts lower, which the weapon's
  entry already counts.
examples:
  - title: A knock on the head
    story: |
      A single success with a {weapon} deals {damage} hearts, and leaves the target {inflicted}.
    run: attack
    illustration: yes
    given: {weapon: Boomerang, attack: [6, 2], defense: [4, 3]}
    expect: {damage: 1/4, inflicted: [Stunned]}
