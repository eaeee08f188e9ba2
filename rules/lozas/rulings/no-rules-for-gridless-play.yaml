# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: No Rules for Gridless Play
summary: |
  Where are the promised rules for varied speeds and for play without a grid? They are not in our sources.
about: [Movement]
status: open
editorial: yes
problem: |
  The author promises both, and the three posts that we drew on have neither.
reading: |
  Use {game.movement.speed} feet an action, with or without a grid, and let the GM vary it.
why: |
  That is the only speed given.
