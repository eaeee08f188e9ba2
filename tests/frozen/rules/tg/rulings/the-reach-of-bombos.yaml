# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: The Reach of Bombos
summary: |
  How far does Bombos Medallion reach? We say {Bombos Medallion.radius} meters, like the other medallions.
about: [Bombos Medallion]
status: settled
problem: |
  The spell's range and area are both {Bombos Medallion.radius} meters, but its description stops at 5.
options:
  - name: like the medallions
    text: |
      It reaches {Bombos Medallion.radius} meters.
  - name: as described
    text: |
      It reaches only {changes.1.radius} meters, as its description says.
    changes:
      - {entry: Bombos Medallion, radius: 5, range: 5}
why: |
  Two of its own lines agree with [[Ether Medallion]] and [[Quake Medallion]]. The smaller figure looks copied
  from [[Din's Fire]].
examples:
  - title: The whole hall
    story: |
      The explosions reach {radius} meters.
    run: use
    illustration: yes
    given: {using: Bombos Medallion, dice: [6, 5, 4], defense: [1]}
    expect: {radius: 15}
  - title: Close quarters
    story: |
      The explosions reach {radius} meters.
    run: use
    illustration: yes
    readings: {The Reach of Bombos: as described}
    given: {using: Bombos Medallion, dice: [6, 5, 4], defense: [1]}
    expect: {radius: 5}
