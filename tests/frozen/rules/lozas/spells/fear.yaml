# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Fear
keywords: [frighten, scare an enemy, terror]
summary: |
  The target is overcome by terror of the scariest thing nearby.
section: The post on spells
range: not given
duration: not given
uses: [Casting Spells]
text: |
  The target's mind locks onto whatever is most frightening close by, and terror of it overwhelms them. They beg,
  cower or run, as suits their nature.
