# yaml-language-server: $schema=../../../schemas/tg/items.json
name: Spell Focus
aliases: [Focus]
keywords: [wand, spellbook, amulet, casting implement, what do I need to cast, arcane focus, magic focus]
summary: |
  Any object that you ready in a free hand to cast the spells you have learned.
section: Magic Rules
free_at_creation: yes
uses: [Readying Spells, Spells and Magic Items]
text: |
  You can cast a learned spell only while your focus is [[Readying Spells|readied]]. Readying it takes an
  action and a free hand, as for a weapon, and readies your first spell too.

  Any physical object will do, such as a spellbook, a wand or a staff. So will something worn, such as an
  amulet, a bracelet or a circlet, but that still takes the action and the hand.

  A focus is not one of your picks of [[Starting Equipment|starting equipment]], though each spell is. Like a
  magic item, it can be taken from you.
