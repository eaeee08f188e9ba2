# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Ties While Hiding
summary: |
  Equal successes do not hide you, but do keep you hidden.
about: [Hiding, Stealth, Flash Bomb Vanish]
status: settled
problem: |
  When [[Stealth]] and [[Perception]] score the same, one passage has you fail to hide, another keeps you
  hidden, and [[Flash Bomb Vanish]] hides you.
reading: |
  All three stand. A tie fails when you try to hide, holds when you are already hidden, and succeeds with that
  technique.
why: |
  Each covers a different moment, so they need not conflict.
