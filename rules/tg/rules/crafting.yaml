# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Crafting
keywords: [craft, make items, smith, forge, brew, crafting skill, blacksmith, make a weapon, craft items]
summary: |
  There is no crafting skill, by design: making an item is one way for the story to hand it over.
section: Skills
standing: design note
text: |
  No skill or technique covers crafting. The authors turned the idea down each time it came up. The game
  depends on tight control of which items the party has, because items are the keys to the GM's puzzles. A
  strong crafting skill would spoil those, and a weak one would not be worth its XP.

  To play a craftsperson, agree with the GM how it fits the campaign, and let it change only how you come by
  items. A sidequest might lead to the materials, say, instead of the finished thing.
