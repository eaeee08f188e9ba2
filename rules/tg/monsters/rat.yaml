# yaml-language-server: $schema=../../../schemas/tg/monsters.json
name: Rat
keywords: [mouse, rodent, thief]
summary: |
  A quick little thief that runs up walls.
taken_from: GM Resources
threat: minimal
type: Beast
hearts: 1/2
mass: 1
movement: 8
climb: 8
defense: 4k3
attacks:
  - {name: Bite, pool: 2k2, damage: 1/4, range: 1, tags: Thieving}
