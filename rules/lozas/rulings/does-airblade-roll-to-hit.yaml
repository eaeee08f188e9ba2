# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: Does Airblade Roll to Hit
summary: |
  Does Airblade need an attack roll? The GM decides.
about: [Airblade]
status: open
problem: |
  The spell gives its damage and range, and neither calls for an attack roll nor rules one out.
reading: |
  The GM decides whether the blade hits by itself or takes an attack roll.
why: |
  No other spell settles it, and the post on combat does not cover attacking with spells.
