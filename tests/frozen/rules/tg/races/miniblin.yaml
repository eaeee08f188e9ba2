# yaml-language-server: $schema=../../../schemas/tg/races.json
name: Miniblin
keywords: [walk on walls, walk on the ceiling, cling, imp, wall crawling]
summary: |
  A small, frail climber who walks on walls and ceilings.
section: Races
mass: 3
movement: 7
full_climb: yes
damage_taken:
  - {type: heavy, times: 2}
uses: [Move, Damage Types]
traits:
  - name: Wall Walk
    text: |
      Hooves or claws let you stand on walls and ceilings, and cross them at your full Movement. Holding on
      takes an action: if you start a turn there, spend your first action to cling, or fall. You also fall
      when an attack hits you.
  - name: Frail
    text: |
      Damage to you from [[skill:Heavy]] weapons is multiplied by {damage_taken.1.times}.
