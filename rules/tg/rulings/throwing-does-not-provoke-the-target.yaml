# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Throwing Does Not Provoke the Target
summary: |
  Does a thrown weapon provoke an opportunity attack from its target? No, only from other adjacent foes.
about: [Opportunity Attacks, Thrown]
status: settled
problem: |
  The combat rules say that every ranged weapon provokes, even from its target. The [[Thrown]] property
  exempts the target.
reading: |
  Thrown weapons are the exception. All other ranged weapons provoke from any adjacent foe.
why: |
  The property is the later and more specific rule.
