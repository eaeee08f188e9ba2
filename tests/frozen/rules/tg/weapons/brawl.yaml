# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Brawl
aliases: [Unarmed, Unarmed Attack]
keywords: [punch, kick, fists, bare hands, no weapon, unarmed damage, fight without a weapon, unarmed strike]
summary: |
  Fighting unarmed deals {damage} hearts for each success.
section: Melee
class: melee
skill: Melee
virtue: Courage
damage: 1/4
properties: [Blunt, Light]
unarmed: yes
uses: [Attacks and Damage, Blunt, Light (melee)]
text: |
  Your unarmed attack. The [[Brawler]] technique improves it.
