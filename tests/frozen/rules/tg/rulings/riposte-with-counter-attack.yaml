# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Riposte With Counter Attack
summary: |
  The GM decides whether one die can deal damage through both techniques.
about: [Riposte, Counter Attack]
status: open
problem: |
  Each turns a defender's successes into damage, so an unopposed die in a [[Parry]] fits both.
reading: |
  Ask your GM whether such a die deals damage once or twice.
why: |
  Neither technique mentions the other, and the game has no rule on stacking.
