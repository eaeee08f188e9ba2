# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: Meeting the Armor Class
summary: |
  A roll equal to the armor class hits, and an armor class over 20 is safe from unaided criticals.
about: [Attacks, Critical Hits]
status: settled
problem: |
  The rule does not say whether an equal roll hits. And with no bonus, a 20 cannot reach the highest armor
  classes.
reading: |
  An equal roll hits. A 20 that falls short, after any bonus or penalty from the GM, is a plain hit.
why: |
  That is the usual sense of a target number, and the rule itself allows for a 20 that would not have hit.
