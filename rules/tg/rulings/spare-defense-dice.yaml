name: Spare Defense Dice
keywords: [defender keeps more dice, extra defense dice]
summary: |
  Each spare defense die cancels one of the attacker's successes, and counts as a success for the defender.
about: [Opposed Checks, Attacks and Damage, Defending, Acrobatic Defense, Sap Strength, Slow]
status: settled
problem: |
  In an [[Opposed Checks|opposed check]], spare kept dice are automatic successes. In combat, a defender's
  spare dice cancel the attacker's successes. Nothing says whether they also lengthen a dodge.
reading: |
  Against an attack, each spare die cancels one success. When totals are compared, as for a dodge, it counts
  once: the defender's pairs won and spare dice stand against the attacker's pairs won.
why: |
  The combat rule is the more specific, and [[Counter Attack]] still calls such dice successes.
