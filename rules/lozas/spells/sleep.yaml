# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Sleep
keywords: [put a guard to sleep, knock someone out, sleep spell]
summary: |
  One target within {range} falls asleep, with no chance to resist.
flavor: |
  The battle cry trails off into a yawn.
section: The post on spells
range: 30 feet
duration: not given
rests_on: {duration: Spells With No Duration}
uses: [Casting Spells]
text: |
  One target within {range} drops at once into a deep sleep, and cannot resist. A slap or a splash of water wakes
  them.
