# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Environmentals
keywords: [weather, hazards, terrain penalties, mild and severe hazards, weather effects,
  environmental hazards, environment]
summary: |
  Hazards of light, footing, weather and air, each either mild or severe.
section: Environmentals
text: |
  An environmental is a hazard of the surroundings. It is mild or severe, and some bring others with them.
  Their penalties are in dice, and those of different hazards add up.
  [[rests on Environmental Penalties Add Up]] The rows below are our grouping.

  | Kind | Mild | Severe |
  |---|---|---|
  | Light | [[Dim Light]] | [[Darkness]] |
  | Footing | [[Light Debris]] | [[Heavy Debris]] |
  | Wind | [[Gust]] | [[Gale]] |
  | Rain | [[Rain]] | [[Storm]] |
  | Visibility | [[Mist]] | [[Fog]] |
  | Heat | [[Extreme Heat]] | The same, if you are encumbered |
  | Cold | [[Extreme Cold]] | The same, if you are not |
  | Air | | [[Hazardous Air]] |
examples:
  - title: A storm at dusk
    story: |
      A party out at dusk suffers {active} together. Perception is at {perception} dice, and combat rolls
      at {combat}.
    run: environment
    illustration: yes
    given: {hazards: [Storm, Dim Light]}
    expect: {perception: -2, combat: -1, movement: -1, can_sprint: no, ranged_can_hit: no}
