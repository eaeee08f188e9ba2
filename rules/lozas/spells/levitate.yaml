# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Levitate
keywords: [float up, hover, rise into the air, levitation]
summary: |
  Someone you touch can rise and sink through the air at will.
flavor: |
  Stairs are only a suggestion.
section: The post on spells
range: touch
duration: 1 minute per level
uses: [Casting Spells]
text: |
  Someone you touch can rise or sink through the air as they wish, as far and as fast as they like. It lasts
  {duration} of yours.
