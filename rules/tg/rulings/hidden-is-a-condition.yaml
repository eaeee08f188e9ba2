# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Hidden Is a Condition
summary: |
  Is being hidden a condition? Yes, and it works as the Stealth skill describes.
about: [Hidden, Sneak Attack, Flash Bomb Vanish]
status: settled
editorial: yes
problem: |
  Techniques grant or require being hidden, but it is not among the conditions.
reading: |
  Treat it as a condition that you have toward each foe separately.
why: |
  The [[Stealth]] skill gives it a start, an end and effects, each against a particular enemy.
