# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Spare Defense Dice
keywords: [defender keeps more dice, extra defense dice]
summary: |
  What do a defender's spare dice do? Each cancels one of an attack's successes, and counts as a success for the
  defender.
about: [Opposed Checks, Attacks and Damage, Defending, Acrobatic Defense, Sap Strength, Slow, Passive Defense,
  Active Defense, Shove, Grapple, Move While Grappling]
status: settled
problem: |
  In an [[Opposed Checks|opposed check]], spare kept dice are automatic successes. In combat, a defender's
  spare dice cancel the attacker's successes. Nothing says whether they also lengthen a dodge.
reading: |
  - Against an attack, each spare die cancels one of the attacker's successes.
  - When you compare totals, as for a dodge, each spare die is one more success for the defender. It does not
    also lower the attacker's total.
  - In a [[Shove]], or a drag with [[Move While Grappling]], a spare die adds to the defender's total but does
    not shorten the distance.
why: |
  The combat rule is the more specific, and [[Counter Attack]] still calls such dice successes. Only a defense
  roll is said to cancel, and a shove or a drag is resisted by a plain opposed check.
