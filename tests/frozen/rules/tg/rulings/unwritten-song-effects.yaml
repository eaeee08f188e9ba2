# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Unwritten Song Effects
summary: |
  The second effects of Song of Healing and Song of Time are notes, not rules.
about: [Song of Healing, Song of Time]
status: open
problem: |
  Each song's second effect is a passing idea in brackets. [[Magic and Songs]] even speaks of time travel at a
  higher rank, which the song never gives.
reading: |
  Neither does anything until a GM writes it. They are listed at the first rank only because none is printed.
why: |
  There is no effect, cost or limit to build on.
