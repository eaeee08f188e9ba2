# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: How Long the Plank Is
summary: |
  The plank is {Conjure Plank.length} feet long before any crafting.
about: [Conjure Plank, Spell Crafting]
status: settled
problem: |
  The original's example of crafting stretches the plank from 10 feet to 12. The spell itself makes it
  {Conjure Plank.length} feet long to begin with.
reading: |
  The plank is {Conjure Plank.length} feet long. The example still shows how small a change should be: a couple
  of feet.
why: |
  The spell's own entry is the more specific, and it was written after the post on crafting.
