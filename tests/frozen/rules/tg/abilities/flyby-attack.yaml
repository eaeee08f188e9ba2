# yaml-language-server: $schema=../../../schemas/tg/abilities.json
name: Flyby Attack
keywords: [swoop, fly past, hit and run]
summary: |
  It flies {fly_times} times its flying speed, attacks once on the way, and lands.
taken_from: GM Resources
action: double
armed: yes
effects:
  - {move: 2, per: fly, of: self, after: any roll, as: fly_times}
  - {ends: airborne, of: self, after: any roll}
text: |
  With both of its actions, the monster flies {fly_times} times its flying speed. It makes one attack at any
  point along that path, and ends the move on the ground.
examples:
  - title: A swoop
    story: |
      A {attacker} flies {moved} spaces, and its bite takes {damage} hearts on the way.
    run: attack
    illustration: yes
    given: {attacker: Keese, using: Flyby Attack, attack: [6, 2], defense: [4, 3]}
    expect: {attack_pool: 2k2, damage: 1/4, moved: 16, ended: [airborne]}
  - title: A miss does not stop it
    run: attack
    illustration: yes
    given: {attacker: Keese, using: Flyby Attack, attack: [3, 2], defense: [4, 3]}
    expect: {damage: 0, moved: 16, ended: [airborne]}
