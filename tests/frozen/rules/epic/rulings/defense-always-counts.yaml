# yaml-language-server: $schema=../../../schemas/epic/rulings.json
name: Defense Always Counts
summary: |
  FAV is the damage after defense, and even an unarmored target rolls its d10.
about: [Attacking, Defending, The Attack Equation, Final Attack Value, Rolled Defense Digit]
status: settled
problem: |
  The rule on attacking calls RAD + BAN the FAV, and has a target with no armor or shield take all of it. The
  equation takes off ADD and RDD first. The text also speaks of a first roll and of a roll for damage, as if
  there were more.
reading: |
  Follow the equation. There is one d20 for the attack and one d10 for the defense, and the d10 counts with or
  without armor.
why: |
  The equation comes later and is given for every attack. The worked example takes off both defenses too.
