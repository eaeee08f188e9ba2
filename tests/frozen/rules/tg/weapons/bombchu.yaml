# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Bombchu
aliases: [Bombchus]
keywords: [mouse bomb, moving bomb]
summary: |
  A running bomb that travels up to {range} spaces and deals {damage} hearts for each success.
section: Ranged
class: ranged
skill: Ranged
virtue: Power
damage: 1 1/2
range: 10
properties: [Special, Explosive]
differs:
  - field: range
    reason: |
      It is set down to run, not shot or thrown, so this is how far it travels.
uses: [Attacks and Damage, Explosive, Group Opposed Checks]
text: |
  Set it down and it runs for up to {range} spaces. The blast covers everything within {Explosive.blast}
  spaces of the target.
