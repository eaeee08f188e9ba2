# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Objects Under Command
summary: |
  Which objects can Command Melody move, and at what penalty? The GM decides.
about: [Command Melody]
status: open
problem: |
  The song moves "certain" objects, with penalties for missing limbs. Neither the objects nor the penalties are
  given.
reading: |
  The GM decides which objects answer the song, and what a missing limb costs.
why: |
  The original offers nothing to go by.
