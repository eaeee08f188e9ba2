# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Short Throws
summary: |
  A Bomb and a Thrown Item keep their listed range, though their properties would give more.
about: [Bomb, Thrown Item]
status: settled
problem: |
  Both are listed with a range of {Bomb.range}. The base range of {game.base_range}, cut by [[Thrown]], comes
  to twice that, and neither is marked Special.
reading: |
  Use the listed range.
why: |
  A weapon's own entry is more specific than the general formula.
