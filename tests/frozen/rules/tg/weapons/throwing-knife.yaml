# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Throwing Knife
aliases: [Needle, Kunai]
keywords: [shuriken, darts, throwing star]
summary: |
  A small thrown blade that deals {damage} hearts for each success, out to {range} spaces.
section: Ranged
class: ranged
skill: Ranged
virtue: Wisdom
damage: 1/4
range: 5
properties: [Thrown, Light]
uses: [Attacks and Damage, Thrown, Light (ranged)]
text: |
  Needles, kunai and the like count as these.
