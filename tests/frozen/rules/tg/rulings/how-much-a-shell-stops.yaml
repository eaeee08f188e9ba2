# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: How Much a Shell Stops
summary: |
  How much does a monster's Shell stop? As much as a Mirror Shield.
about: ["ability:Shell"]
status: open
problem: |
  How much damage does [[ability:Shell]] stop, and what does the monster roll? It works as a player's shield
  does, but shields differ, and a monster has no Shield skill.
reading: |
  It counts as a [[Mirror Shield]], and the monster rolls its defense pool. As for a hero, it helps only in an
  [[Active Defense]].
why: |
  That is the one listed shield that reflects, and it stops as much as most shields do.
