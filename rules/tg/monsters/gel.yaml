# yaml-language-server: $schema=../../../schemas/tg/monsters.json
name: Gel
keywords: [slime, small blob, sticky]
summary: |
  A droplet of slime that leaps at you and sticks.
taken_from: GM Resources
threat: minimal
type: Slime
hearts: 1/4
mass: 1
movement: 1
jump: 4
defense: 2k2
attacks:
  - {name: Cling, pool: 3k3, range: 1, tags: Cling}
text: |
  Where other attacks list their damage, this one lists only [[tag:Cling]]. So a hit costs no hearts, and the
  GM decides what clinging does.
