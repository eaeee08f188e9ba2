# yaml-language-server: $schema=../../../schemas/tg/monsters.json
name: Zol
keywords: [slime, blob, splits in two]
summary: |
  A hopping slime that bursts into smaller ones when it dies.
taken_from: GM Resources
threat: minimal
type: Slime
hearts: 1
mass: 2
movement: 2
jump: 4
defense: 2k2
attacks:
  - {name: Tackle, pool: 3k3, damage: 1/4, range: 1}
abilities:
  - Puddle
  - {name: Split, number: 2, monster: Gel}
examples:
  - title: Cut in half
    story: |
      A blow takes the last of its hearts, and it leaves {spawned} behind.
    run: moment
    illustration: yes
    given: {moment: defeat}
    expect: {spawned: [Gel, Gel]}
