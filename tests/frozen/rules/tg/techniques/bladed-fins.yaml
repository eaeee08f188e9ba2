# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Bladed Fins
keywords: [fin boomerang, throw fins, zora cutters]
summary: |
  Your unarmed attacks are Edged, and you can throw your fins {range} spaces.
section: Racial Techniques
group: Racial
type: passive
xp: 2
requires: [Zora, Brawler]
range: 10
roll: {skill: Ranged, virtue: Wisdom}
weapon: Brawl
modifiers:
  - {to: property, add: Edged, if: {weapon: Brawl}}
uses: [Brawl, Edged]
text: |
  Your [[Brawl|unarmed]] attacks count as [[Edged]].

  You can also spend a single action to throw your fins up to {range} spaces: roll [[Ranged]] with [[Wisdom]],
  and deal your unarmed damage. You cannot attack with them again until you spend another action to get them
  back.
