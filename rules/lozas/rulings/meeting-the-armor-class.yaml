# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: Meeting the Armor Class
summary: |
  Does a roll equal to the armor class hit? We say yes.
about: [Attacks, Critical Hits]
status: settled
problem: |
  The rule does not say whether an equal roll hits. And with no bonus, a 20 cannot reach the highest armor
  classes.
options:
  - name: meet it
    text: |
      An equal roll hits.
  - name: beat it
    text: |
      The roll must be higher than the armor class.
    changes:
      - {entry: Attacks, rewords: [{was: if it reaches the, now: if it is higher than the}]}
      - {entry: Critical Hits, rewords: [{was: enough to reach the, now: enough to beat the}]}
why: |
  Meeting it is the usual sense of a target number, and the rule itself allows for a 20 that would not have hit.
text: |
  Either way, a 20 that falls short, after any bonus or penalty from the GM, is a plain hit and no critical.
examples:
  - title: Just enough
    story: |
      A roll of {roll} hits armor class {armor_class}.
    run: attack
    illustration: yes
    given: {armor_class: 14, roll: 14}
    expect: {hit: yes}
  - title: Not quite
    story: |
      The same roll misses.
    run: attack
    illustration: yes
    readings: {Meeting the Armor Class: beat it}
    given: {armor_class: 14, roll: 14}
    expect: {hit: no}
