# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Objects Under Command
summary: |
  The GM decides which objects Command Melody moves, and at what penalty.
about: [Command Melody]
status: open
problem: |
  The song moves "certain" objects, with penalties for missing limbs. Neither the objects nor the penalties are
  given.
reading: |
  The GM decides both.
why: |
  The original offers nothing to go by.
