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
  With one success or more, the target is [[Stunned]] until your next round starts. The weapon's listed
  increment includes a change of {damage} hearts.
