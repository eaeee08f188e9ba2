name: Unopposed Checks
aliases: [Unopposed Check, Unopposed Roll]
keywords: [success threshold, target number, skill check, what does 2(4) mean, do I pass, push a block,
  successes needed]
summary: |
  A difficulty of X(Y) asks for X kept dice that each show Y or more.
section: The Basic System So Far
uses: [Dice Pools, Difficulty]
text: |
  When nobody resists you, roll your [[Dice Pools|pool]] against a [[Difficulty|difficulty]] written **X(Y)**.
  Each kept die that shows Y or more is a success, and you need X successes.

  X is the task's magnitude. Y, the success threshold, sets how hard it is among tasks of that magnitude.

  Every kept die has to meet the threshold. Extra kept dice are never automatic successes here, as they are in
  an [[Opposed Checks|opposed check]].
