# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Conjure Plank
keywords: [make a bridge, cross a gap, board]
summary: |
  Make a light, very strong plank, {length} feet long. [[rests on How Long the Plank Is]]
flavor: |
  No bard will ever sing of it, and no party would leave home without it.
section: The post on spells
duration: not given
length: 12
rests_on: {length: How Long the Plank Is, duration: Spells With No Duration}
uses: [Casting Spells, Spell Crafting]
text: |
  A plank of some unknown stuff appears in the air before you. It measures {length} feet by 3 feet, and is 4
  inches thick. [[rests on How Long the Plank Is]] Lay it across a gap, and a grown Hylian can jump on its
  middle without harming it. Even so, a weakling can lift it in one hand.
