# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: How Far Knockback Pushes
summary: |
  How far does Knockback push? As many spaces as its rating, adjusted for Mass and never below zero.
about: [Forced Movement, Knockback]
status: settled
problem: |
  For the Knockback quality, the original sends you to its GM Resources. That part of them was not among our
  sources.
reading: |
  The rating is the number of spaces pushed. [[Forced Movement|Mass adjusts it]], to no less than zero.
why: |
  The four examples beside the Mass rules all work this way, and in none is a heavy target pulled closer.
