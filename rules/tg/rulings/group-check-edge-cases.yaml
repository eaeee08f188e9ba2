# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Group Check Edge Cases
keywords: [attacker rolls no successes, negative degree of failure]
summary: |
  Does a group check miss if the attacker scores nothing? We say that it can still hurt. Three smaller gaps are
  filled too.
about: [Group Opposed Checks]
status: settled
problem: |
  Four things go unsaid: what happens if the attacker scores nothing, whether failure can be negative, which
  of a defender's dice are the automatic ones, and whether they are counted before or after the penalty for a
  very strong attack.
options:
  - name: no miss
    text: |
      If the attacker scores nothing, every die that a defender keeps succeeds. One who keeps fewer dice than
      the attacker still fails by the difference.
  - name: miss
    text: |
      If the attacker scores nothing, the attack does nothing to anyone.
    changes:
      - entry: Group Opposed Checks
        rewords:
          - was: "at threshold {game.group_threshold}."
            now: "at threshold {game.group_threshold}. With no successes, the attack misses everyone."
why: |
  The check has no rule for a miss, and its effects grow only with failure. Dice are ranked from high to low,
  so the extra ones are the last. A penalty changes the pool, and automatic successes are counted from the
  pool.
text: |
  Either way:

  - A degree of failure is never below zero.
  - A defender's lowest kept dice are the automatic successes.
  - The {game.excess_penalty} penalties apply before you count those.
examples:
  - title: A feeble flame still burns
    story: |
      No die of this {effect} succeeds. A foe who keeps fewer dice still fails by {failure}, and loses {damage}
      hearts.
    run: group-check
    illustration: yes
    given: {effect: Din's Fire, pool: 3k3, dice: [3, 2, 1], defense: [2, 1]}
    expect: {threshold: 0, failure: 1, damage: 1}
  - title: A feeble flame fizzles
    story: |
      The same roll misses, and the foe loses {damage} hearts.
    run: group-check
    illustration: yes
    readings: {Group Check Edge Cases: miss}
    given: {effect: Din's Fire, pool: 3k3, dice: [3, 2, 1], defense: [2, 1]}
    expect: {failure: 0, damage: 0}
