# yaml-language-server: $schema=../../../schemas/epic/rulings.json
name: Bands Are Only Labels
summary: |
  What do weak, mid, strong and critical hits change? No number: they only describe the hit.
about: [Attacking, Calling Your Target]
status: settled
problem: |
  Hits are graded from weak to critical, but no grade has a stated effect on damage. Nor are there figures for a
  critical miss or a fatal blow.
reading: |
  The grades only describe the hit. The DM decides any mishap on a critical miss, and whether an aimed critical
  hit kills.
why: |
  A higher roll already deals more damage, and the equation has no term for a grade.
