# yaml-language-server: $schema=../../../schemas/epic/rules.json
name: Magic in Battle
aliases: [Using Magic in Battle]
keywords: [Epic of Hyrule spell damage, spell that hits all enemies]
summary: |
  A spell costs MP, and deals damage by the same equation as a weapon.
section: Using Magic in Battle
uses: [The Attack Equation, Magic]
text: |
  Casting a spell spends its cost in MP. Work out its damage with [[The Attack Equation]], as for any blow.
  When a spell strikes all enemies, the [[FAV]] depends on how many there are. We suggest running the equation
  once for each. [[rests on Spells Against Every Enemy]]
