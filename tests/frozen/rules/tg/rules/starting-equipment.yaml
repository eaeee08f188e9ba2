# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Starting Equipment
keywords: [starting gear, starting items, starting spells, what do I start with, inventory, loadout,
  starting weapons, starting money, starting rupees, how many items do I start with, buy gear,
  do I start with a weapon, first items, pick my gear]
summary: |
  A new character picks {game.creation.equipment} pieces of equipment, spells and songs included, with the
  GM's approval.
section: Character Generation
uses: [Basic and Advanced Spells]
text: |
  Pick {game.creation.equipment} things, in any mix of weapons, armor, other items, spells and songs. Many
  items and spells do not suit a beginner, so each pick needs the GM's approval.

  Only [[Basic and Advanced Spells|basic spells]] may be picked. A [[Spell Focus]] does not use up a pick.
