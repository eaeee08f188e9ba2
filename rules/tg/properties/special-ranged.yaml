# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Special (ranged)
keywords: [unique weapon]
summary: |
  The ranged weapon has a rule of its own.
section: Ranged
applies_to: ranged
gm_judges: |
  Whatever the weapon's own entry leaves open.
text: |
  It does something that no other property covers. Its own entry says what.
