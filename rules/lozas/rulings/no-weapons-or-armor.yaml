# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: No Weapons or Armor
summary: |
  What are the armor classes, attack bonuses and weapon damage? None is given, so the GM sets them.
about: [Attacks]
status: open
problem: |
  Even the highest armor class is only a guess, and there is no list of armor or weapons.
reading: |
  The GM sets them, and the calculator asks for them.
why: |
  They are not in the three posts that we drew on.
