# yaml-language-server: $schema=../../../schemas/tg/heroes.json
name: Ishen
keywords: [rogue, thief, assassin, ninja, pregen, sample character]
summary: |
  A Sheikah spy who is usually in the room already.
ours: yes
role: Sneak
character:
  race: Sheikah
  virtues: {power: 1, wisdom: 4, courage: 3}
  attributes: {physical: 4, mental: 1, spiritual: 2}
  skills: {stealth: 3, melee: 2, acrobatics: 1}
  techniques: [Sneak Attack]
  equipment: [Dagger, Deku Nut, Leather]
text: |
  A [[Dagger]] does little in a fair fight, so avoid fair fights. [[Hiding|Hide]] first, strike with [[Sneak
  Attack]], and cover your retreat with a [[Deku Nut]].
