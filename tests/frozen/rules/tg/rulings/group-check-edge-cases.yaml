# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Group Check Edge Cases
keywords: [attacker rolls no successes, negative degree of failure]
summary: |
  Penalties come first, a defender's lowest dice are the automatic ones, and failure never falls below zero.
about: [Group Opposed Checks]
status: settled
problem: |
  Four things go unsaid: what happens if the attacker scores nothing, whether failure can be negative, which
  of a defender's dice are the automatic ones, and whether they are counted before or after the penalty for a
  very strong attack.
reading: |
  - If the attacker scores nothing, every die that a defender keeps succeeds. One who keeps fewer dice than
    the attacker still fails by the difference.
  - A degree of failure is never below zero.
  - A defender's lowest kept dice are the automatic successes.
  - The {game.excess_penalty} penalties apply before you count those.
why: |
  The check has no rule for a miss, and its effects grow only with failure. Dice are ranked from high to low,
  so the extra ones are the last. A penalty changes the pool, and automatic successes are counted from the
  pool.
