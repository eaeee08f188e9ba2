# yaml-language-server: $schema=../../../schemas/epic/rulings.json
name: A Miss Deals Nothing
summary: |
  Can a miss still deal damage by the equation? No, it deals nothing.
about: [Attacking, The Attack Equation, Rolled Attack Degree]
status: settled
problem: |
  A RAD below {game.bands.weak_hit.least} misses, yet the equation could still give it damage.
reading: |
  A miss has a FAV of 0, and the defender need not roll.
why: |
  The rule on misses is the more specific, and would otherwise mean nothing.
