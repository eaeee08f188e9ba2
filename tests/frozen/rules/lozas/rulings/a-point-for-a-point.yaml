# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: A Point for a Point
summary: |
  Each point of Body or Agility away from {game.maneuver_baseline} counts.
about: [Battle Maneuver Score]
status: settled
problem: |
  The wording gives a flat +1 to any score above {game.maneuver_baseline}, and -1 to any below. Its examples
  give +3 for a 14, and -2 for a 9.
reading: |
  Take {game.maneuver_baseline} from the score.
why: |
  Both examples work that way.
