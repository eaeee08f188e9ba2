# yaml-language-server: $schema=../../../schemas/tg/monsters.json
name: Chuchu
keywords: [jelly, slime, blob, chu]
summary: |
  A wobbling jelly that can melt into a puddle to avoid a blow.
taken_from: GM Resources
threat: minimal
type: Slime
hearts: 2
mass: 4
movement: 3
jump: 3
defense: 2k2
attacks:
  - {name: Tackle, pool: 3k3, damage: 1/2, range: 1}
abilities: [Puddle]
