# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Reinforced Armor Is Slower
summary: |
  The extra Mass of Reinforced armor also costs Movement.
about: [Reinforced, Iron Knuckle Full Suit]
status: settled
problem: |
  [[Reinforced]] adds Mass and says nothing of Movement.
reading: |
  Movement falls by {Reinforced.mass} more, on top of what the armor's class takes.
why: |
  The armor rules treat lost Movement as the result of added Mass.
