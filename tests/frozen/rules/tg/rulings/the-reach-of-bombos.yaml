# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: The Reach of Bombos
summary: |
  Bombos Medallion reaches {Bombos Medallion.radius} meters, like the other medallions.
about: [Bombos Medallion]
status: settled
problem: |
  The spell's range and area are both {Bombos Medallion.radius} meters, but its description stops at 5.
reading: |
  It reaches {Bombos Medallion.radius} meters.
why: |
  Two of its own lines agree with [[Ether Medallion]] and [[Quake Medallion]]. The smaller figure looks copied
  from [[Din's Fire]].
