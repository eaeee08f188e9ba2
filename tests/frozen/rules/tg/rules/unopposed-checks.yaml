# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Unopposed Checks
aliases: [Unopposed Check, Unopposed Roll]
keywords: [success threshold, target number, skill check, what does 2(4) mean, do I pass, push a block,
  successes needed, what does X(Y) mean, how do checks work, simple check, what counts as a success,
  roll against a difficulty, ability check, pass or fail a check, force a door, pick a lock,
  roll against the environment, how do I succeed at a task, reading a difficulty, number in brackets]
summary: |
  A difficulty of X(Y) asks for X kept dice that each show Y or more.
section: The Basic System So Far
uses: [Dice Pools, Difficulty]
text: |
  When nobody resists you, roll your [[Dice Pools|pool]] against a [[Difficulty|difficulty]] written **X(Y)**.
  Each kept die that shows Y or more is a success, and you need X successes.

  X is the task's magnitude. Y, the success threshold, sets how hard it is among tasks of that magnitude.

  Every kept die has to meet the threshold. Unlike an [[Opposed Checks|opposed check]], this one has no
  automatic successes for extra dice.
examples:
  - title: Pushing a heavy block
    story: |
      The block has a difficulty of {difficulty}. You roll your Physical and keep your Power, here {pool}, and
      score {successes} successes, so it slides.
    run: check
    illustration: yes
    given:
      pool: 4k3
      dice: [6, 4, 3, 1]
      difficulty: 2(4)
    expect:
      successes: 2
      passed: yes
  - title: Only kept dice count
    story: |
      A weaker friend rolls {pool} against the same block. Every die is high, but he keeps too few to pass.
    run: check
    illustration: yes
    given:
      pool: 3k1
      dice: [6, 6, 5]
      difficulty: 2(4)
    expect:
      successes: 1
      passed: no
