# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Readying Spells
keywords: [prepare a spell, switch spells, do I need a free hand to cast, spellbook,
  how long to change spells, equip a spell, change my spell, cast with my hands full]
summary: |
  A learned spell needs a focus in a free hand, and an action to ready whenever you change spells.
section: Magic Rules
uses: [Spells and Magic Items, Turns and Actions, Spell Focus]
text: |
  To cast a learned spell, first ready your [[Spell Focus|focus]]. As with a weapon or a tool, that takes an
  [[Turns and Actions|action]] and a free hand.

  - Any physical object can be a focus: a book, a wand, a staff. One that you wear, such as an amulet, still
    takes the action and the hand.
  - It is free as [[Starting Equipment|starting equipment]]. Only the spells take up your choices.
  - The action that readies the focus also readies one spell. Calling a different spell to mind costs another
    action.
  - A spell stays ready until you ready another spell or an item. You can cast [[Heal]] again and again, but
    after drawing a sword you must ready Heal anew.

  These rules keep scholars level with those who carry magic items, so that the choice is only one of style.
  Each spends an action to change spells, and each has something that can be taken away. A GM should do that
  rarely, and only for the sake of the story.
