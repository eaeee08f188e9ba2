# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Flames Are Not an Attack
summary: |
  Does Burning hurt more if you are Frozen or Miniaturized? We say no.
about: [Burning, Frozen, Miniaturized]
status: open
problem: |
  Does the damage from [[Burning]] grow if you are [[Frozen]] or [[Miniaturized]]? One adds to fire attacks,
  and the other multiplies damage from creatures.
options:
  - name: not an attack
    text: |
      It does not. A race's weakness to fire still counts.
  - name: like any attack
    text: |
      It does. Whatever lit the fire is taken to be attacking still.
    changes:
      - entry: Miniaturized
        modifiers:
          - {to: damage taken, times: 2, unless: {foe: Miniaturized}, as: damage_times}
      - entry: Frozen
        modifiers:
          - {to: damage taken, add: 1, if: {damage_type: fire, attack: indirect}}
      - entry: Burning
        rewords:
          - was: as each of your turns starts.
            now: "as each of your turns starts, which counts as an attack."
why: |
  The flames are neither an attack nor a creature, while a weakness covers all damage of its type.
examples:
  - title: Tiny, frozen and alight
    story: |
      The flames still deal only {damage} hearts a turn.
    run: moment
    illustration: yes
    given:
      creature: {race: Hylian}
      when: [Burning, Frozen, Miniaturized]
    expect: {damage: 1/4}
  - title: Tiny and alight, if flames attack
    run: moment
    illustration: yes
    readings: {Flames Are Not an Attack: like any attack}
    given:
      creature: {race: Hylian}
      when: [Burning, Miniaturized]
    expect: {damage: 1/2}
  - title: Frozen and alight, if flames attack
    run: moment
    illustration: yes
    readings: {Flames Are Not an Attack: like any attack}
    given:
      creature: {race: Hylian}
      when: [Burning, Frozen]
    expect: {damage: 1 1/4}
  - title: Tiny against tiny is still a fair fight
    run: attack
    illustration: yes
    readings: {Flames Are Not an Attack: like any attack}
    given: {weapon: Sword, when: Miniaturized, conditions: Miniaturized, attack: [6], defense: [1]}
    expect: {damage: 1/2}
  - title: An arrow is still no flame
    run: attack
    illustration: yes
    readings: {Flames Are Not an Attack: like any attack}
    given: {weapon: Bow, conditions: Frozen, attack: [6], defense: [1]}
    expect: {damage: 1/2}
