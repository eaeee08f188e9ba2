# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Piercing Uses Up Reduction
summary: |
  Does piercing damage only ignore reduction? No, it also uses it up, point for point.
about: [Piercing Damage]
status: settled
problem: |
  Piercing damage is said to ignore reduction. If that were all, the original's example would deal 2 damage, but
  it deals 4.
reading: |
  Piercing is never reduced, and each point of it cancels a point of reduction for that hit.
why: |
  The example spells out where each point of reduction goes.
