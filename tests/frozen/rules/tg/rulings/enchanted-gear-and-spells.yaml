# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Enchanted Gear and Spells
summary: |
  Against a spell, Enchanted gear stops only its bonus, and Resistance works in full.
about: [Enchanted, Resistance, Spells Against Armor and Shields]
status: open
problem: |
  Spells ignore normal armor but not magical protection. Nothing says which of the two an [[Enchanted]] bonus
  or [[Resistance]] is.
reading: |
  Both come off a spell's damage. The armor's ordinary reduction still does not.
why: |
  An enchantment is magic, and Resistance guards against types of damage that come mostly from spells.
