# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Multiply Before Reducing
keywords: [order of damage, weakness and armor]
summary: |
  Double or halve damage for a weakness or resistance first, then subtract armor.
about: [Damage Reduction, Damage Types, Miniaturized, Sneak Attack, Deku Scrub, Goron, Kokiri, Korok, Miniblin,
  Twili, "property:Resistance"]
status: open
problem: |
  Some things multiply damage, such as a [[Deku Scrub]]'s weakness to fire. Others subtract from it. The order
  changes the result, and is never given.
reading: |
  Double or halve first, for a race's weaknesses and resistances and any other multiplier. Then subtract flat
  reductions, such as armor and its [[property:Resistance|Resistance]].
why: |
  The text favors neither order. This one lets armor always stop the amount in its entry.
