# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: No Weapons or Armor
summary: |
  No armor class, attack bonus or weapon damage is given.
about: [Attacks]
status: open
problem: |
  Even the highest armor class is only a guess, and there is no list of armor or weapons.
reading: |
  The GM sets them, and the calculator asks for them.
why: |
  They are not in the three posts that we drew on.
