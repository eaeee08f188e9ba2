# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Hidden Is a Condition
summary: |
  Hidden works as the Stealth skill describes, though the list of conditions omits it.
about: [Hidden, Sneak Attack, Flash Bomb Vanish]
status: settled
problem: |
  Techniques grant or require being hidden, but it is not among the conditions.
reading: |
  Treat it as a condition that you have toward each foe separately.
why: |
  The [[Stealth]] skill gives it a start, an end and effects, each against a particular enemy.
