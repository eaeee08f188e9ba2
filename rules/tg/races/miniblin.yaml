# yaml-language-server: $schema=../../../schemas/tg/races.json
name: Miniblin
keywords: [walk on walls, walk on the ceiling, cling, imp, wall crawling]
summary: |
  A small, frail climber who walks on walls and ceilings.
flavor: |
  You hear the chattering first. Then somebody thinks to look up.
section: Races
mass: 3
movement: 7
uses: [Move, Damage Types]
traits:
  - name: Wall Walk
    modifiers:
      - {to: climb, set: 1, per: movement}
      - {to: actions, add: -1, when: clinging}
    effects:
      - {ends: clinging, of: self, after: being hit, when: clinging}
    text: |
      Hooves or claws let you stand on walls and ceilings, and cross them at your full Movement. Holding on
      takes an action: if you start a turn there, spend your first action to cling, or fall. You also fall
      when an attack hits you.
  - name: Frail
    modifiers:
      - {to: damage taken, times: 2, if: {damage_type: heavy}, as: heavy_times, ruling: Heavy Damage}
    text: |
      [[skill:Heavy]] weapons deal you {heavy_times} times the damage. [[rests on Heavy Damage]]
examples:
  - title: On the ceiling
    story: |
      Holding on leaves a {creature.race} {actions} actions a turn, with which it can scuttle {climb} meters.
    run: creature
    illustration: yes
    given:
      creature: {race: Miniblin}
      when: [clinging]
    expect: {actions: 1, climb: 7}
  - title: On the floor
    run: creature
    illustration: yes
    given:
      creature: {race: Miniblin}
    expect: {actions: 2, mass: 3, movement: 7}
  - title: Shot off the wall
    run: attack
    illustration: yes
    given: {weapon: Bow, target: Miniblin, defender_when: [clinging], attack: [6], defense: [2]}
    expect: {damage: 1/2, ended: [clinging]}
  - title: Under a Heavy weapon
    run: attack
    illustration: yes
    given: {weapon: Great Sword, target: Miniblin, attack: [6], defense: [2]}
    expect: {damage: 3, ended: none}
