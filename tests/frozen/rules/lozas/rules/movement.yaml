# yaml-language-server: $schema=../../../schemas/lozas/rules.json
name: Movement
keywords: [Hylian speed, feet per action, battle grid, play without a mat, playable races, how far can I move]
summary: |
  A Hylian moves {game.movement.speed} feet with an action, on squares of {game.movement.square} feet.
section: The post on combat
uses: [Actions]
text: |
  Every player character is a Hylian, and by default moves {game.movement.speed} feet with one
  [[Actions|action]]. On a grid, a square is {game.movement.square} feet, as in Pathfinder.

  The grid is optional: it helps a tactical fight, but can be a nuisance online. The author planned rules to make
  speed count without one, and wanted speeds to vary more than in other games, since even a square gained or lost
  is an edge.
examples:
  - title: Crossing the room
    story: |
      A single move covers {feet} feet, which is {squares} squares.
    run: turn
    given: {deeds: [move]}
    expect: {feet: 30, squares: 6}
