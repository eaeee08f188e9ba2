# yaml-language-server: $schema=../../../schemas/tg/monsters.json
name: Rope
keywords: [snake, serpent]
summary: |
  A snake that rushes at whoever it sees.
taken_from: GM Resources
threat: minimal
type: Beast
hearts: 2
mass: 2
movement: 6
defense: 2k2
attacks:
  - {name: Bite, pool: 3k3, damage: 1/2, range: 1}
abilities: [Charge]
