# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: A Sage With No Slots
summary: |
  A sage with no slot to lose is drained by a failed item check, like anyone else.
about: [Magic Items, Casting Spells]
status: open
problem: |
  A failed check for a magic item costs a sage a slot, and the rule does not cover a sage who has none.
reading: |
  That sage is drained. A drained sage, however it came about, cannot use items until a potion or
  {game.rest_hours} hours of rest. The rest gives back no slots: only a potion or a new day does.
why: |
  Otherwise an exhausted sage could use items forever, as no other class can. This is an inference, and a thin
  one.
