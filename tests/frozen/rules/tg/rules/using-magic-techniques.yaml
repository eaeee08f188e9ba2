# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Using Magic Techniques
keywords: [metamagic, modify a spell, combine magic techniques, round mp cost, shape a spell]
summary: |
  Follow a magic technique with a spell or another such technique; add up the costs, then round up.
section: Magic Techniques
uses: [Basic and Advanced Spells, Casting Spells]
text: |
  An active magic technique commits your next action: it must [[Casting Spells|cast a spell]] or be another
  active magic technique.

  To price the changed spell, add up every change exactly, and round the MP up only at the end.

  These techniques work alike on a spell that is learned, innate or cast from an item. See
  [[Spells and Magic Items]].
