# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Opposed Checks
aliases: [Opposed Check, Linear Comparison, Contested Roll, Opposed Roll]
keywords: [contest, versus, compare dice, who wins a tie, automatic successes, unopposed dice, extra dice,
  contested check, roll against an enemy, roll off, count successes, ties, both sides roll the same,
  compare rolls, more dice than my opponent, how do I win a contest, arm wrestling, who wins,
  highest die wins, rolling against another player]
summary: |
  Both sides sort their kept dice and compare them in pairs; each higher die, and each die with no rival, is a
  success.
section: The Basic System So Far
uses: [Dice Pools]
text: |
  When someone resists you, as in a fight, you both roll your [[Dice Pools|pools]] and make a **linear
  comparison**:

  1. Each side lines up its kept dice from highest to lowest.
  2. Pair them off: best with best, next with next, and so on. The higher die of a pair is a success for its
     owner. A tied pair goes to the side that resists, unless the action says otherwise.
     [[rests on Tied Dice]]
  3. If one side kept more dice, each of those left over is an automatic success.

  [[Attacks and Damage|Attacks]] add rules for ties and for a defender's leftover dice. Against many targets
  at once, make a [[Group Opposed Checks|group opposed check]].
examples:
  - title: A tie and a leftover die
    story: |
      The attacker keeps {attack}, and the defender {defense}. The attacker scores {successes} and the
      defender {defender_successes}.
    run: opposed
    illustration: yes
    given:
      attack: [6, 5, 3]
      defense: [6, 4]
    expect:
      successes: 2
      defender_successes: 1
