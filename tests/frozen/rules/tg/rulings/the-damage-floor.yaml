# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: The Damage Floor
keywords: [minimum damage, reduce damage to zero]
summary: |
  After every reduction, a hit that did any damage still does {game.least_damage} heart, whatever the armor.
about: [Damage Reduction, Shield Defense, "spell:Shield", Goron, "property:Enchanted", Frozen,
  "property:Resistance", Attacks and Damage]
status: settled
problem: |
  Only the very best armor is said to cut damage below {game.least_damage} heart, but no armor is marked as
  such. The floor is also not stated for ordinary shields, the [[spell:Shield|Shield]] spell or a curled
  [[Goron]], or for hits that deal nothing.
reading: |
  Apply one floor, after all reductions, to every listed armor. It never raises damage: a hit that was already
  below it stays as it was, and one that deals nothing still deals nothing.
why: |
  No armor claims the exception, and even [[property:Enchanted|Enchanted]] armor and shields keep the floor.
  It limits reduction, and is not a source of damage.
