# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Scale for Helm Splitter
summary: |
  Creatures have no scale rating, so compare Mass categories.
about: [Helm Splitter, Helm Splitter Combo]
status: open
problem: |
  The target is limited by its "scale rating", which no creature has.
reading: |
  Compare [[Mass]] categories: the target may be one heavier than you, and no more.
why: |
  Mass category is the game's nearest measure of size.
