# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Counterspell
keywords: [stop a spell, cancel enemy magic, counter a spell, dispel]
summary: |
  Make another sage's next spell fail.
flavor: |
  The rival sage finishes with a flourish, and nothing whatever happens.
section: The post on spells
range: 100 feet, if it has no target
uses: [Casting Spells]
text: |
  You make another sage's spell fail. Cast it in either of two ways:

  - With no target, it spoils the next spell that anyone casts within range.
  - Aimed at one target, it spoils that target's next spell. The original sets no limit on how far away that
    target is.

  You cast it with small gestures and a pattern of blinks, so it is hard to notice.
