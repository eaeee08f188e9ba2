# yaml-language-server: $schema=../../../schemas/tg/monsters.json
name: Octorok
keywords: [octopus, rock spitter, water enemy]
summary: |
  An octopus, at home on land or in water, that spits rocks from far off.
taken_from: GM Resources
threat: minimal
type: Aquatic
hearts: 2
mass: 4
movement: 5
swim: 5
defense: 2k2
attacks:
  - {name: Spit Rock, pool: 3k3, damage: 1/2, range: 15}
