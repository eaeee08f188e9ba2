# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Great Sword
aliases: [Biggoron's Sword, Biggoron Sword, Greatsword]
keywords: [two-handed sword, claymore, giant's knife, great fairy's sword, big sword, zweihander, biggoron]
summary: |
  A huge blade that deals {damage} hearts for each success and needs an action to recover.
section: Heavy
class: melee
skill: Heavy
virtue: Power
damage: 1 1/2
properties: [Edged, Heavy]
uses: [Attacks and Damage, Edged, Heavy (melee)]
text: |
  An oversized sword, such as Biggoron's. After each swing you must [[Recover]].
