# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Spare Defense Dice
keywords: [defender keeps more dice, extra defense dice]
summary: |
  Each spare defense die cancels one of an attack's successes, and counts as a success for the defender.
about: [Opposed Checks, Attacks and Damage, Defending, Acrobatic Defense, Sap Strength, Slow, Passive Defense,
  Active Defense, Shove, Grapple, Move While Grappling]
status: settled
problem: |
  In an [[Opposed Checks|opposed check]], spare kept dice are automatic successes. In combat, a defender's
  spare dice cancel the attacker's successes. Nothing says whether they also lengthen a dodge.
reading: |
  Against an attack, each spare die cancels one success. When totals are compared, as for a dodge, it counts
  once: the defender's pairs won and spare dice stand against the attacker's pairs won. In a [[Shove]] or a drag
  with [[Move While Grappling]], it only adds to the defender's total, and does not shorten the distance.
why: |
  The combat rule is the more specific, and [[Counter Attack]] still calls such dice successes. Only a defense
  roll is said to cancel, and a shove or a drag is resisted by a plain opposed check.
