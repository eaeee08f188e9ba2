# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: How a Bombchu Runs
summary: |
  How far and how fast does a Bombchu go? It reaches {Bombchu.range} spaces, and its speed and trigger are up to
  the GM.
about: [Bombchu]
status: open
problem: |
  A [[Bombchu]] has a distance that it travels, but no range, no speed and nothing to set it off.
reading: |
  That distance is its range. The GM decides how fast it goes and when it explodes.
why: |
  The distance is the only figure given.
