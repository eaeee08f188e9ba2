# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Striking Back at Range
summary: |
  Can Riposte or Counter Attack hurt an attacker who is out of reach? We set no limit on distance.
about: [Riposte, Counter Attack]
status: open
problem: |
  Can you hurt an attacker who is out of reach? Neither [[Riposte]] nor [[Counter Attack]] limits the
  distance, and Counter Attack names no weapon.
options:
  - name: any distance
    text: |
      They hurt any attacker, however far away.
  - name: melee only
    text: |
      They answer only melee attacks.
    changes:
      - entry: Riposte
        effects: [{increments: 1, per: die won, after: defending, if: {guard: parry, attack: melee}, as: increments}]
        rewords:
          - {was: It works however far off the attacker is., now: It works only against a melee attack.}
      - entry: Counter Attack
        effects: [{increments: 1, per: spare die, after: defending, if: {guard: active, attack: melee}}]
        rewords:
          - {was: "hand, however far off the attacker is.", now: hand. It works only against a melee attack.}
why: |
  Counter Attack treats its dice as an attack's, and neither technique mentions reach.
text: |
  Either way, both use the weapon in your hand, and armor counts against them.
examples:
  - title: An arrow sent back
    story: |
      A fencer parries a shot from a {weapon}, and the archer loses {counter_damage} hearts.
    run: attack
    illustration: yes
    given:
      weapon: Bow
      defender: {techniques: [Parry, Riposte], equipment: [Rapier]}
      guard: parry
      attack: [3, 2]
      defense: "2k2: 6, 5"
    expect: {counter_damage: 1}
  - title: Out of reach
    story: |
      The same archer loses {counter_damage} hearts.
    run: attack
    illustration: yes
    readings: {Striking Back at Range: melee only}
    given:
      weapon: Bow
      defender: {techniques: [Parry, Riposte], equipment: [Rapier]}
      guard: parry
      attack: [3, 2]
      defense: "2k2: 6, 5"
    expect: {counter_damage: 0}
  - title: A riposte still answers an axe
    run: attack
    illustration: yes
    readings: {Striking Back at Range: melee only}
    given:
      defender: {techniques: [Parry, Riposte], equipment: [Rapier]}
      guard: parry
      weapon: Axe
      attack: [3, 2]
      defense: "2k2: 6, 5"
    expect: {counter_damage: 1}
  - title: So does Counter Attack
    run: attack
    illustration: yes
    readings: {Striking Back at Range: melee only}
    given:
      defender: {techniques: [Counter Attack], equipment: [Rapier]}
      guard: unskilled
      weapon: Axe
      attack: [3]
      defense: "3k3: 6, 5, 4"
    expect: {counter_damage: 1}
  - title: Counter Attack does not answer an arrow
    run: attack
    illustration: yes
    readings: {Striking Back at Range: melee only}
    given:
      defender: {techniques: [Counter Attack], equipment: [Rapier]}
      guard: unskilled
      weapon: Bow
      attack: [3]
      defense: "3k3: 6, 5, 4"
    expect: {counter_damage: 0}
