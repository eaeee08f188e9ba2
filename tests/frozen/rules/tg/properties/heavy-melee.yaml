# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Heavy (melee)
keywords: [oversized weapon, big weapon, two-handed, how do heavy weapons work]
summary: |
  Adds {damage} hearts to the increment, but takes both hands and an action to recover.
section: Equipment
applies_to: melee
damage: 1
damage_type: heavy
uses: [Recover]
text: |
  It is oversized for its wielder. Its listed increment includes {damage} hearts for that. You attack with the
  [[skill:Heavy]] skill, always keeping [[Power]]. It takes both hands, and an extra action: see [[Recover]].
