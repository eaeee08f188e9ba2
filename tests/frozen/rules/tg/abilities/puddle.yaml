# yaml-language-server: $schema=../../../schemas/tg/abilities.json
name: Puddle
keywords: [melt, flatten, slime defense]
summary: |
  It gives up attacking for {bonus} to its defense until its next turn.
taken_from: GM Resources
action: single
duration: 1 round
effects:
  - of: self
    modifiers:
      - {to: defense pool, add: +2k1, as: bonus}
      - {to: attacks, times: 0}
text: |
  With one action, the monster sinks flat to the floor. Until its next turn starts, it defends at {bonus} and
  cannot attack.
examples:
  - title: Flat on the floor
    story: |
      A {creature} that has melted defends with {defense_pool}.
    run: creature
    illustration: yes
    given: {creature: Chuchu, when: Puddle}
    expect: {defense_pool: 4k3}
  - title: It cannot strike from there
    run: attack
    illustration: yes
    given: {attacker: Chuchu, when: Puddle, attack: [3, 2, 1], defense: [6, 5, 4]}
    expect: {attacks: 0}
  - title: It soon rises again
    story: |
      The puddle lasts {rounds} rounds.
    run: use
    illustration: yes
    given: {user: Chuchu, using: Puddle}
    expect: {rounds: 1}
