# yaml-language-server: $schema=../../../schemas/epic/rulings.json
name: No Negative Damage
summary: |
  What if the defense is greater than the attack? The FAV stops at 0.
about: [The Attack Equation, Final Attack Value]
status: settled
problem: |
  When the defense is greater than the attack, the equation comes out negative.
reading: |
  The FAV is 0.
why: |
  Defense is described only as reducing damage, never as healing or striking back.
