# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Low Blow Adds to Blunt
summary: |
  Low Blow ignores armor on top of what a Blunt fist already ignores.
about: [Low Blow]
status: open
problem: |
  Does [[Low Blow]] replace the armor that an unarmed attack ignores for being [[Blunt]], or add to it?
reading: |
  They add up: {Low Blow.ignored} heart for the technique, and {Blunt.ignores_armor} for being Blunt.
why: |
  Neither mentions the other, and nothing in the game keeps bonuses from adding up.
