# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Dice Pools
aliases: [Roll and Keep, Dice Pool, XkY]
keywords: [how do I roll, how many dice do I roll, what does 4k3 mean, kept dice, rolled dice, d6,
  dice notation, bonus, penalty, modifier, basic rules, how do dice work, what dice do I need,
  what does XkY mean, core mechanic, how many dice do I keep, build a dice pool, what do the two numbers mean,
  add dice to a roll, what does the k mean, make a roll, how many dice, which dice count,
  keep the highest dice, roll a stat]
summary: |
  Roll six-sided dice equal to your Attribute and keep the highest, as many as your Virtue; odd skill ranks add
  a die rolled, and even ones a die kept.
section: The Basic System So Far
uses: [Normalizing a Pool, Unopposed Checks, Opposed Checks]
text: |
  Every check uses six-sided dice. A pool is written **XkY**: roll X dice and keep the highest Y.

  - **Roll** your rank in the Attribute that fits the task, plus one die for each odd rank that you have
    reached in the skill: the first, the third and the fifth.
  - **Keep** your rank in the Virtue that fits, plus one die for each even rank in the skill: the second, the
    fourth and the sixth.

  Bonuses and penalties are written the same way: +1k0 is one more die rolled, and -0k1 is one fewer kept. If
  you would keep more dice than you roll, [[Normalizing a Pool|normalize the pool]], once every bonus and
  penalty is in. [[rests on Modifiers Before Normalizing]]

  Read the kept dice against a fixed difficulty in an [[Unopposed Checks|unopposed check]], or against someone
  else's dice in an [[Opposed Checks|opposed check]].
examples:
  - title: A swordsman's pool
    story: |
      With Physical {attribute}, Courage {virtue} and Melee {skill}, a swordsman rolls {pool}.
    run: pool
    illustration: yes
    given:
      attribute: 3
      virtue: 2
      skill: 3
    expect:
      pool: 5k3
