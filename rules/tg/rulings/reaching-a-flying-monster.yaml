# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Reaching a Flying Monster
summary: |
  Can a spell hit a Flying monster? We say yes: only melee attacks, and what shakes the ground, cannot.
about: ["ability:Flying"]
status: open
problem: |
  Can a spell or a song hit a monster with [[ability:Flying]]? The ability allows only ranged attacks, and
  does not say which those are.
options:
  - name: spells too
    text: |
      It stops melee attacks and nothing else. The monster also counts as airborne, so [[Quake Medallion]] misses
      it, and [[Ether Medallion]] is harder for it to avoid.
  - name: missiles only
    text: |
      Only what is shot or thrown can hurt it. No spell or song does, unless it is swooping.
    changes:
      - entry: "ability:Flying"
        modifiers: [{to: damage taken, set: 0, if: {attack: [melee, spell, song]}, unless: {you: swooping}}]
        rewords:
          - {was: Spells and songs count as ranged, now: Spells and songs do not count as ranged}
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
  - title: Above all magic
    story: |
      A {using} scores {successes} successes, and deals nothing.
    run: use
    illustration: yes
    readings: {Reaching a Flying Monster: missiles only}
    given:
      using: Blast
      target: {name: A circling crow, defense: 2k2, abilities: Flying}
      dice: [6, 5]
      defense: [2, 1]
    expect: {successes: 2, damage: 0}
  - title: Within reach as it dives
    run: use
    illustration: yes
    readings: {Reaching a Flying Monster: missiles only}
    given:
      using: Burn
      target: {name: A circling crow, defense: 2k2, abilities: Flying}
      target_when: swooping
      dice: [6, 1]
      defense: [2, 2]
    expect: {inflicted: [Burning]}
  - title: An arrow still reaches it
    run: attack
    illustration: yes
    readings: {Reaching a Flying Monster: missiles only}
    given:
      weapon: Bow
      defender: {name: A circling crow, defense: 2k2, abilities: Flying}
      attack: [6, 5]
      defense: [4, 3]
    expect: {damage: 1}
