# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: How a Charged Spell Grows
summary: |
  Each action adds one more multiple: double, triple, quadruple. The GM says which effects grow.
about: [Charge Spell]
status: open
problem: |
  A second action might triple the spell or double it again. Nor is it said which effects grow.
reading: |
  One action doubles, two triple and three quadruple. The GM decides whether that applies to damage, duration,
  distance or all of them.
why: |
  Each action is said to add a multiple, and adds the same cost. Nothing picks among the effects.
