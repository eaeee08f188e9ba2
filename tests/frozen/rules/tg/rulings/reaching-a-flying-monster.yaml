# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Reaching a Flying Monster
summary: |
  Can a spell hit a Flying monster? Yes: only melee attacks, and what shakes the ground, cannot.
about: ["ability:Flying"]
status: open
problem: |
  Can a spell or a song hit a monster with [[ability:Flying]]? The ability allows only ranged attacks, and
  does not say which those are.
reading: |
  It stops melee attacks and nothing else. The monster also counts as airborne, so [[Quake Medallion]] misses
  it, and [[Ether Medallion]] is harder for it to avoid.
why: |
  A spell is cast from a distance, and the main text already says which spells care about a target in the air.
examples:
  - title: Lightning finds it
    story: |
      In the air, a monster defends against the {using} with only {defense_pool}.
    run: use
    illustration: yes
    given:
      using: Ether Medallion
      target: {name: A circling crow, defense: 3k3, abilities: Flying}
      dice: [6, 5]
      defense: [6, 1]
    expect: {defense_pool: 2k2, damage: 1}
