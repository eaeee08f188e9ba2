# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Special (melee)
keywords: [unique weapon]
summary: |
  The melee weapon has a rule of its own.
section: Equipment
applies_to: melee
gm_judges: |
  Whatever the weapon's own entry leaves open.
text: |
  It does something that no other property covers. Its own entry says what.
