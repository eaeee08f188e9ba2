# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Unlisted Actions
keywords: [switch weapons, swap items, draw a sword, drink a potion]
summary: |
  What does it cost to draw a weapon, ready or cast a spell, or use an item? One action, unless an entry says
  otherwise.
about: [Turns and Actions, Readying Spells, Light (melee), Light (ranged)]
status: settled
problem: |
  The list of combat actions leaves out drawing a weapon, readying a spell, casting and using an item.
reading: |
  Each takes a single action, unless its own entry gives another cost. Light weapons, for one, are drawn for
  free.
why: |
  The overview of combat counts using an item as an action, and the magic rules charge one to ready a focus
  just as for a weapon.
