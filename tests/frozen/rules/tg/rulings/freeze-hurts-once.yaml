# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Freeze Hurts Once
summary: |
  Freeze deals its damage once on a hit; only the slowing grows with successes.
about: [Freeze]
status: open
problem: |
  One sentence gives both the damage and the slowing, and ends with "per success" over the defense. That could
  cover the damage too, and could mean dice won or the lead over the defender.
reading: |
  Any hit deals {Freeze.damage} hearts, once. Each die won slows the target, as successes count in any attack.
why: |
  [[Ice Rod]] is built the same way, and damage per success would put Freeze ahead of the costlier [[Blast]].
  This is an inference: the sentence itself allows either reading.
