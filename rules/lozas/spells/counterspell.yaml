# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Counterspell
keywords: [stop a spell, cancel enemy magic, counter a spell, dispel]
summary: |
  Make another sage's next spell fail.
section: The post on spells
range: 100 feet, if it has no target
uses: [Casting Spells]
text: |
  Another sage's spell fails. Choose which:

  - with no target, the next spell that anyone casts within range; or
  - the next spell of one target. The original sets no limit on how far away that target is.

  You cast it with small gestures and a pattern of blinks, so it is hard to notice.
