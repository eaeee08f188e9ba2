# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: Called Shots Have No Numbers
summary: |
  Our sources give no figures for the four difficulties of a called shot.
about: [Called Shots]
status: open
problem: |
  The rule points to an earlier post for the details, and that post was not among our sources.
reading: |
  The GM sets a penalty or armor class for each difficulty, and decides what a hit does.
why: |
  The three posts that we drew on put no number on them.
