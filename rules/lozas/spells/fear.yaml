# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Fear
keywords: [frighten, scare an enemy, terror]
summary: |
  The target is overcome by terror of the scariest thing nearby.
flavor: |
  It adds nothing to the room. It only points.
section: The post on spells
range: not given
duration: not given
rests_on: {duration: Spells With No Duration, range: Spells With No Duration}
uses: [Casting Spells]
text: |
  The target's mind locks onto whatever is most frightening close by, and terror of it overwhelms them. They beg,
  cower or run, as suits their nature.
