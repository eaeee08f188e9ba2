# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: Does Airblade Roll to Hit
summary: |
  Airblade may or may not need an attack roll.
about: [Airblade]
status: open
problem: |
  The spell gives its damage and range, and neither calls for an attack roll nor rules one out.
reading: |
  The GM decides.
why: |
  No other spell settles it, and the post on combat does not cover attacking with spells.
