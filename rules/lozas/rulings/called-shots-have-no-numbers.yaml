# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: Called Shots Have No Numbers
summary: |
  How hard is each of the four kinds of called shot? Our sources give no figures, so the GM sets them.
about: [Called Shots]
status: open
problem: |
  The rule points to an earlier post for the details, and that post was not among our sources.
reading: |
  The GM sets a penalty or armor class for each difficulty, and decides what a hit does.
why: |
  The three posts that we drew on put no number on them.
