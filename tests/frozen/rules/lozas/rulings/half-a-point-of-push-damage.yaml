# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: Half a Point of Push Damage
summary: |
  Push can deal half a point, and does not say how to round it.
about: [Push]
status: open
problem: |
  An odd number of feet left over gives half a point of damage.
reading: |
  Round as your table prefers. The calculator shows the exact amount.
why: |
  The game has no rule on rounding.
