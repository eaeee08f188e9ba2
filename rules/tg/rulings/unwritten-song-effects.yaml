# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Unwritten Song Effects
summary: |
  What do the second effects of Song of Healing and Song of Time do? Nothing yet: they are notes, not rules.
about: [Song of Healing, Song of Time]
status: open
editorial: yes
problem: |
  Each song's second effect is a passing idea in brackets. [[Magic and Songs]] even speaks of time travel at a
  higher rank, which the song never gives.
reading: |
  Neither does anything until a GM writes it. They are listed at the first rank only because none is printed.
why: |
  There is no effect, cost or limit to build on.
