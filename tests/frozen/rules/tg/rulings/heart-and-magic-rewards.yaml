# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Heart and Magic Rewards
summary: |
  The GM decides how much a reward adds to your hearts or your magic meter.
about: [Heart Container, Piece of Heart, Hearts and Magic Points]
status: open
problem: |
  Heart Containers and Pieces of Heart have no stated value. The rewards that enlarge the magic meter do not
  even have names.
reading: |
  The GM sets the increase for each reward.
why: |
  The original gives no figures. A table may borrow those of a favorite video game.
