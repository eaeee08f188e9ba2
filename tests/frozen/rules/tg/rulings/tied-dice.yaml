# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Tied Dice
keywords: [who wins ties, equal dice, draw, tie breaker, both roll the same number]
summary: |
  A tied pair goes to the defender, unless the action says otherwise.
about: [Opposed Checks, Shove, Grapple, Break a Grapple, Escape a Grapple, Move While Grappling, Hiding,
  Sap Strength, Slow, Shield Bash, Shield Slam, Shield Charge, Tripshot]
status: settled
problem: |
  The basic opposed check has no rule for equal dice. Attacks give them to the defender, [[Shove]] and
  [[Grapple]] give them to the attacker, and the other grappling actions are silent.
reading: |
  The side that resists wins a tied pair, except where an action says otherwise.
why: |
  The rule for attacks is the only general one that the original gives.
