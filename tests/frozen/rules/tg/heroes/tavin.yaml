# yaml-language-server: $schema=../../../schemas/tg/heroes.json
name: Tavin
keywords: [swordsman, knight, fighter, pregen, sample character]
summary: |
  A Hylian gate guard who has finally walked out through the gate.
ours: yes
role: Sword and shield
character:
  race: Hylian
  virtues: {power: 2, wisdom: 2, courage: 4}
  attributes: {physical: 4, mental: 1, spiritual: 2}
  skills: {melee: 3, shield: 2, perception: 1}
  techniques: [Spin Attack]
  equipment: [Sword, Iron Shield, Chain Shirt]
text: |
  Tavin is the simplest hero to start with. Attack with one action, and raise your shield with [[Active
  Defense]] as the other. When foes crowd around you, use [[technique:Spin Attack]].
