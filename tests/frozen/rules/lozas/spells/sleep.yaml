# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Sleep
keywords: [put a guard to sleep, knock someone out, sleep spell]
summary: |
  One target within {range} falls asleep, with no chance to resist.
section: The post on spells
range: 30 feet
duration: not given
uses: [Casting Spells]
text: |
  One target within {range} drops at once into a deep sleep, and cannot resist. A slap or a splash of water wakes
  them.
