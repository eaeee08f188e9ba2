# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: Hearts and Damage
summary: |
  How many points of damage make a heart container? No rate is given, so the GM sets one.
about: [Heal, Push, Airblade, Attacks]
status: open
problem: |
  Heal restores a heart container, while attacks and spells deal points of damage. Nothing relates the two, or
  says how much health anyone has.
reading: |
  The GM sets health, and what a heart container is worth. The calculators give damage in points.
why: |
  The three posts that we drew on do not cover health.
