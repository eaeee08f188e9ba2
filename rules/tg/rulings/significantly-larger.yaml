# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Significantly Larger
keywords: [grapple a giant, grapple a boss, size difference]
summary: |
  When is one grappler significantly larger than the other? The GM decides.
about: [Grappling, Move While Grappling]
status: open
problem: |
  A significantly larger creature ignores most limits of a grapple and cannot be dragged. Creatures have no
  size, and no gap in [[Mass]] is named.
reading: |
  The GM judges each case.
why: |
  The text gives no measure. It cannot be just any gap in Mass category, since [[Move While Grappling]] has a
  bonus for that.
