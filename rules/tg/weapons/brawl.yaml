name: Brawl
aliases: [Unarmed, Unarmed Attack]
keywords: [punch, kick, fists, bare hands, no weapon]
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
