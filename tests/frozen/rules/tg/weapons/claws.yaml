# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Claws
keywords: [talons, scratch]
summary: |
  Hand claws that deal {damage} hearts for each success.
section: Melee
class: melee
skill: Melee
virtue: Wisdom
damage: 1/4
properties: [Piercing, Light]
uses: [Attacks and Damage, Piercing, Light (melee)]
text: |
  They fight just as a [[Dagger]] does.
