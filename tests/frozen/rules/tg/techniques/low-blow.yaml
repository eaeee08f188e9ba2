# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Low Blow
keywords: [dirty fighting, punch through armor, cheap shot]
summary: |
  A dirty strike that ignores some of the target's armor.
section: Melee Techniques
group: Melee
type: active
action: single
xp: 3
requires: [Brawler]
weapon: Brawl
rests_on: {weapon: Low Blow Is Unarmed}
modifiers:
  - {to: armor ignored, add: 1/2, as: ignored}
uses: [Brawl, Damage Reduction]
text: |
  Strike an armored target below the belt. As much as 1/2 heart of its armor's
  [[Damage Reduction|reduction]] does not count.
