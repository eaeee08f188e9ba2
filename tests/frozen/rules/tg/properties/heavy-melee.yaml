# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Heavy (melee)
keywords: [oversized weapon, big weapon, two-handed, how do heavy weapons work]
summary: |
  Adds {damage} hearts to the increment, but takes both hands and an action to recover.
section: Equipment
applies_to: melee
damage: 1
damage_type: heavy
modifiers:
  - {to: attacks, add: -1, when: unrecovered}
  - {to: movement, times: 0, when: unrecovered}
effects:
  - {begins: unrecovered, of: self, after: any roll}
uses: [Recover]
text: |
  It is oversized for its wielder. Its listed increment includes {damage} hearts for that. You attack with the
  [[skill:Heavy]] skill, always keeping [[Power]]. It takes both hands, and an extra action: see [[Recover]].
