# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Ties While Hiding
summary: |
  What if Stealth and Perception tie? A tie does not hide you, but it does keep you hidden.
about: [Hiding, Stealth, Flash Bomb Vanish]
status: settled
problem: |
  When [[Stealth]] and [[Perception]] score the same, one passage has you fail to hide, another keeps you
  hidden, and [[Flash Bomb Vanish]] hides you.
reading: |
  All three stand. If you are trying to hide, a tie fails. If you are hidden already, you stay hidden. And with
  Flash Bomb Vanish, a tie is enough to vanish.
why: |
  Each covers a different moment, so they need not conflict.
