# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Halberd
keywords: [polearm, glaive, naginata]
summary: |
  A long two-handed axe that deals {damage} hearts for each success.
section: Melee
class: melee
skill: Melee
virtue: Power
damage: 3/4
properties: [Edged, Unbalanced, Reach]
uses: [Attacks and Damage, Edged, Unbalanced, Reach]
text: |
  An [[Axe]] on a pole, which can strike a foe who is not next to you.
