# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Brawling Means Light
summary: |
  Which weapons can you use in a grapple? Melee weapons that are Light.
about: [Grappling, Light (melee)]
status: settled
problem: |
  Grapplers may use only "Brawling" weapons, and no weapon is marked so.
reading: |
  Use the [[Light (melee)|Light]] melee property instead.
why: |
  That property says that its weapons work in a grapple.
