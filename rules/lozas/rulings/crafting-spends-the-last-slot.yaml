# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: Crafting Spends the Last Slot
summary: |
  Can a Wisdom check keep your last slot when you craft with it? No, that always drains you.
about: [Spell Crafting, Casting Spells]
status: settled
problem: |
  A passed Wisdom check keeps a sage's last slot. But a passed crafting check, which is a Wisdom check too,
  drains a sage who has no more.
reading: |
  Crafting is the exception. Pass or fail, the slot is spent and there is no check to keep it.
why: |
  The rule on crafting is the more specific, and comes later.
