# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: Ties Have No Rule
summary: |
  Nothing breaks a tied maneuver or a tied initiative roll.
about: [Battle Maneuvers, Initiative]
status: open
problem: |
  Both rolls are opposed, and neither says what happens when the totals are equal.
reading: |
  The GM decides. The calculators report a tie, and give it its own share of the odds.
why: |
  The text offers no basis, and leaves such gaps to the GM.
