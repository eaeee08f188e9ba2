name: Group Opposed Checks
aliases: [Group Opposed Check, Group Check, Degree of Failure]
keywords: [aoe, area of effect, area attack, multiple targets, hit several enemies, degrees of failure, blast,
  resist an area spell]
summary: |
  Against many targets you roll once, and your successes become the threshold that each of them must meet.
section: Group Opposed Checks
highest_threshold: 6
excess_penalty: -0k1
uses: [Dice Pools, Unopposed Checks]
text: |
  Pairing off dice with a whole crowd is slow, so area attacks and spells with several targets use this check.

  1. **The attacker rolls once**, as an [[Unopposed Checks|unopposed check]] at
     threshold {game.group_threshold}.
  2. **Those successes become the defenders' threshold**, up to {highest_threshold}. Each success past that
     gives the defenders {excess_penalty} instead.
  3. **Each defender rolls** against that threshold. If a defender keeps more dice than the attacker kept,
     each extra die succeeds automatically.

  What follows depends on the effect:

  - **Most effects scale**, usually in damage or duration. A defender's **degree of failure** is the number of
    dice that the attacker kept, less that defender's successes. The effect says what each degree costs.
  - **Some do not.** They name how many successes a defender needs to escape altogether, and degrees of
    failure play no part.
