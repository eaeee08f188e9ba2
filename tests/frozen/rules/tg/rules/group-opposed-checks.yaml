# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Group Opposed Checks
aliases: [Group Opposed Check, Group Check, Degree of Failure]
keywords: [aoe, area of effect, area attack, multiple targets, hit several enemies, degrees of failure, blast,
  resist an area spell, how do aoe spells work, area spells, area damage, attack a group,
  one roll against many enemies, attack everyone at once, hit a crowd, dodge an explosion,
  save against an area attack, several targets at once, many enemies, everyone in the blast,
  cone attack rules]
summary: |
  Roll once at threshold {game.group_threshold} and each target rolls with your successes as its threshold,
  failing by your kept dice less its successes.
section: Group Opposed Checks
uses: [Dice Pools, Unopposed Checks]
text: |
  Pairing off dice with a whole crowd is slow, so area attacks and spells with several targets use this check.

  1. **The attacker rolls once**, as an [[Unopposed Checks|unopposed check]] at
     threshold {game.group_threshold}.
  2. **Those successes become the defenders' threshold**, up to {game.highest_threshold}. Each success past that
     gives the defenders {game.excess_penalty} instead.
  3. **Each defender rolls** against that threshold. If a defender keeps more dice than the attacker kept,
     each extra die succeeds automatically.

  What follows depends on the effect:

  - **Most effects scale**, usually in damage or duration. A defender's **degree of failure** is the number of
    dice that the attacker kept, less that defender's successes. The effect says what each degree costs.
  - **Some do not.** They name how many successes a defender needs to escape altogether, and degrees of
    failure play no part.

  [[Din's Fire]] has a worked example of scaling damage, and [[Sun's Song]] one of an effect that does not scale.
examples:
  - title: A casting into a crowd
    story: |
      The caster rolls once, which sets a threshold of {threshold} for everyone in the flames. Each foe then rolls
      its own defense, and they lose {damage} hearts.
    run: area
    illustration: yes
    given:
      using: [Din's Fire]
      dice: "5k4: 6, 5, 4, 2, 1"
      targets:
        - {target: Bokoblin, defense: [6, 4, 3]}
        - {target: Bokoblin, defense: [5, 2, 1]}
        - {defense: "3k2: 2, 2, 1"}
    expect:
      threshold: 3
      damage: [1, 3, 4]
  - title: Impa slips away
    story: |
      The Sheikah clouds her enemies' minds with a pool of {pool}. Her illusion lasts {effect.duration}, so
      this pursuer is lost for {rounds} rounds.
    run: group-check
    illustration: yes
    given:
      effect: {name: Impa's illusion, duration: 1 round per degree of failure}
      pool: 7k6
      dice: [6, 5, 4, 4, 3, 2, 1]
      defense: [6, 4, 3]
    expect:
      threshold: 4
      failure: 4
      rounds: 4
  - title: A defender with dice to spare
    story: |
      A novice casts {effect} with only {pool}. The foe's extra dice succeed whatever they show, so it takes
      {damage} hearts.
    run: group-check
    illustration: yes
    given:
      effect: Din's Fire
      pool: 3k3
      dice: [6, 5, 4]
      defense: [2, 2, 1, 1, 1]
    expect:
      threshold: 3
      failure: 1
      damage: 1
  - title: An overwhelming roll
    story: |
      A master casts {effect} with {pool}. The threshold stops at {threshold}, and the successes beyond it cost
      the defender kept dice.
    run: group-check
    illustration: yes
    given:
      effect: Din's Fire
      pool: 9k8
      dice: [6, 6, 5, 5, 5, 4, 4, 4, 2]
      defense: [6, 6, 6, 2]
    expect:
      threshold: 6
      failure: 6
      damage: 6
