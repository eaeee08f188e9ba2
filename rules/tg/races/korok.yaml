# yaml-language-server: $schema=../../../schemas/tg/races.json
name: Korok
keywords: [hover, leaf propeller, flying race, weak to fire, makar, leaf people, wood spirit]
summary: |
  A tiny wood spirit that flies slowly, can hover, and burns easily.
flavor: |
  A rattle in the branches, a leaf for a face, and a giggle when you finally notice.
section: Races
mass: 2
movement: 8
uses: [Move, Damage Types]
traits:
  - name: Korok Flight
    modifiers:
      - {to: fly, set: 1/2, per: movement, as: flight}
    effects:
      - {ends: airborne, of: self, after: being hit, when: airborne}
    text: |
      Spin a propeller of leaves to fly {flight} of your Movement as a [[Move]] action. You can stay aloft
      afterward, but an attack that hits you breaks your concentration and you fall.
  - name: Flammable
    modifiers:
      - {to: damage taken, times: 2, if: {damage_type: fire}, as: fire_times}
    text: |
      Fire deals you {fire_times} times the damage.
examples:
  - title: On leaves
    story: |
      A {creature.race} walks {movement} spaces with a Move, or flies {fly}.
    run: creature
    illustration: yes
    given:
      creature: {race: Korok}
    expect: {mass: 2, movement: 8, fly: 4}
  - title: Shot down
    run: attack
    illustration: yes
    given: {weapon: Bow, target: Korok, defender_when: [airborne], attack: [6], defense: [2]}
    expect: {damage: 1/2, ended: [airborne]}
  - title: Burned on the ground
    run: attack
    illustration: yes
    given: {weapon: Bow, damage_type: fire, target: Korok, attack: [6], defense: [2]}
    expect: {damage: 1, ended: none}
