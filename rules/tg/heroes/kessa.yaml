# yaml-language-server: $schema=../../../schemas/tg/heroes.json
name: Kessa
keywords: [ranger, bow, scout, pregen, sample character]
summary: |
  A Rito letter carrier who never misses an address, or much else.
ours: yes
role: Archer
character:
  race: Rito
  virtues: {power: 1, wisdom: 4, courage: 2}
  attributes: {physical: 3, mental: 1, spiritual: 3}
  skills: {ranged: 3, perception: 2, acrobatics: 1}
  techniques: [Take Aim]
  equipment: [Bow, Dagger, Leather]
text: |
  Keep your distance, and fly to a perch when something comes close. If you have an action to spare, spend it
  on [[Take Aim]].
