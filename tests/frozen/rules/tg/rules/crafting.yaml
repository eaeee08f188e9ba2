# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Crafting
keywords: [craft, make items, smith, forge, brew, crafting skill, blacksmith, make a weapon, craft items]
summary: |
  There is no crafting skill, by design: making an item is one way for the story to hand it over.
section: Skills
standing: design note
text: |
  No skill or technique covers crafting. The authors turned the idea down each time it came up. The game
  depends on tight control of which items the party has, so such a skill would have to be too weak to be worth
  its XP. As a source of new options, it could upset the balance and spoil the GM's item puzzles.

  To play a craftsperson, agree with the GM how it fits the campaign, and let it change only how you come by
  items. A sidequest might lead to the materials, say, instead of the finished thing.
