# yaml-language-server: $schema=../../../schemas/epic/rules.json
name: Shops and Inns
aliases: [Shops, Inn]
keywords: [smithy, general store, town, restore HP and MP, shopping, merchant, stay at an inn, tavern,
  buy and sell items, sleep at an inn, where to buy things]
summary: |
  Towns sell weapons and items, and an inn restores all HP and MP.
section: Shops
text: |
  Towns often have an inn, a smithy and a general store, so stock up, buy a better weapon and get some sleep.

  A stay at an inn refills your HP and MP, and clears any status. It does nothing for the [[Dying|dead]].
