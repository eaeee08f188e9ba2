# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Difficulty of Staying Aloft
summary: |
  How hard is Sustained Flight, and does it take its own action? The GM sets the difficulty, and it is part of
  the move.
about: [Sustained Flight]
status: open
problem: |
  Its check has no difficulty. It is listed as an action, yet described as part of a move.
reading: |
  The listed action is that [[Move]]. The GM sets the difficulty.
why: |
  One action satisfies both statements. Nothing hints at a number.
