# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: A Space Is a Meter
keywords: [grid size, how big is a square, units, range in meters]
summary: |
  How do spaces, squares and meters compare? They are the same distance.
about: ["action:Move", Jumping, Climbing and Swimming, Casting Spells, Weapon Basics]
status: settled
editorial: yes
problem: |
  Distances come in spaces, squares, meters and bare numbers, and are never equated. Travel uses feet and
  miles.
reading: |
  One space is one square is one meter, and a bare range counts the same unit. [[Overland Travel]] keeps its
  own units.
why: |
  Climbing turns Movement straight into meters, and the [[Cane of Byrna]] gives one distance both ways.
