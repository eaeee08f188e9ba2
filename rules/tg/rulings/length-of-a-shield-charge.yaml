# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Length of a Shield Charge
summary: |
  How far does a Shield Charge go, and how is it dodged? It covers twice your Movement, and a dodge opposes your
  roll.
about: [Shield Charge]
status: settled
problem: |
  It gives no distance, and no check for a creature that steps aside.
reading: |
  Run up to twice your Movement. A creature that steps aside rolls [[Acrobatics]] against your roll.
why: |
  It is called a [[action:Charge|charge]], and it speaks of beating you with an Acrobatics roll.
