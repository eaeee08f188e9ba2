# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Rubble Spray Has No Price
summary: |
  What does Rubble Spray cost? Ask your GM for its price in XP. You choose how to pay for each use.
about: [Rubble Spray]
status: open
problem: |
  Its XP cost is printed as a question mark. Each use costs MP or a [[Dazed]] round, and nobody is named to
  choose.
reading: |
  The GM sets the XP cost, so the planner refuses to price it. Whoever uses the technique picks how to pay for
  that use.
why: |
  Nothing gives the price, though similar Heavy and area techniques cost from 2 to 4 XP. The two payments are
  written as a choice.
