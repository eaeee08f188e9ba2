# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Conjure Plank
keywords: [make a bridge, cross a gap, board]
summary: |
  Make a light, very strong plank, {length} feet long.
section: The post on spells
duration: not given
length: 12
uses: [Casting Spells, Spell Crafting]
text: |
  A plank of some unknown stuff appears in the air before you. It measures {length} feet by 3 feet, and is 4 inches
  thick. Laid across a gap, it is unharmed by an adult Hylian jumping on its middle. Even so, a weakling can lift it
  in one hand.
