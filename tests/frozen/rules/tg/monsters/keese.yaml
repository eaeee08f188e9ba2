# yaml-language-server: $schema=../../../schemas/tg/monsters.json
name: Keese
keywords: [bat, flying enemy]
summary: |
  A bat that swoops in, bites and lands somewhere else.
taken_from: GM Resources
threat: minimal
type: Beast
hearts: 1/4
mass: 1
movement: 2
fly: 8
defense: 4k3
attacks:
  - {name: Bite, pool: 2k2, damage: 1/4, range: 1}
abilities: [Flyby Attack]
