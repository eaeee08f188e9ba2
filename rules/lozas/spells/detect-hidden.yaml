# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Detect Hidden
keywords: [find secret doors, find traps, hidden compartment, lens of truth, reveal secrets]
summary: |
  Every secret door in the room glows blue.
flavor: |
  Somewhere, a dungeon's architect sighs.
section: The post on spells
range: the same room
duration: not given
rests_on: {duration: Spells With No Duration}
uses: [Casting Spells]
text: |
  Every secret door in your room shines bright blue, and everyone can see it. Any sort counts: a sliding wall, a
  loose flagstone over a gem, or a ceiling hatch full of acid.
