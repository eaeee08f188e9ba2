# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: Called Shots Have No Numbers
summary: |
  The four difficulties of a called shot have no figures.
about: [Called Shots]
status: open
problem: |
  The rule points to an earlier post for the details, and that post is not among those that survive.
reading: |
  The GM sets a penalty or armor class for each difficulty, and decides what a hit does.
why: |
  Nothing that survives puts a number on them.
