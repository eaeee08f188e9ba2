# yaml-language-server: $schema=../../../schemas/tg/races.json
name: Miniblin
keywords: [walk on walls, walk on the ceiling, cling, imp, wall crawling]
summary: |
  A small, frail climber who walks on walls and ceilings.
section: Races
mass: 3
movement: 7
uses: [Move, Damage Types]
traits:
  - name: Wall Walk
    gm_judges: |
      Whether you are clinging, and so whether you fall.
    modifiers:
      - {to: climb, set: 1, per: movement}
    text: |
      Hooves or claws let you stand on walls and ceilings, and cross them at your full Movement. Holding on
      takes an action: if you start a turn there, spend your first action to cling, or fall. You also fall
      when an attack hits you.
  - name: Frail
    modifiers:
      - {to: damage taken, times: 2, if: {damage_type: heavy}, as: heavy_times, ruling: Heavy Damage}
    text: |
      Damage to you from [[skill:Heavy]] weapons is multiplied by {heavy_times}.
