# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Earthshaker Needs No Roll
summary: |
  Earthshaker always works on enemies standing in reach of it.
about: [Earthshaker]
status: settled
problem: |
  It gives neither an attack roll nor a defense.
reading: |
  Its effects are automatic.
why: |
  It states them outright, where other techniques say what to roll.
