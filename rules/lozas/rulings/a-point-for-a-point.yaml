# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: A Point for a Point
summary: |
  Does a high Body or Agility give a flat +1 to maneuvers? No, each point away from {game.maneuver_baseline}
  counts.
about: [Battle Maneuver Score]
status: settled
editorial: yes
problem: |
  The wording gives a flat +1 to any score above {game.maneuver_baseline}, and -1 to any below. Its examples
  give +3 for a 14, and -2 for a 9.
reading: |
  Take {game.maneuver_baseline} from the score.
why: |
  Both examples work that way.
