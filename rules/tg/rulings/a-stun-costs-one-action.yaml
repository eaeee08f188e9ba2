# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: A Stun Costs One Action
summary: |
  Every stun takes one action from the target's next turn, however its length is worded.
about: [Stunned, Shield Bash, Stunning]
status: settled
problem: |
  [[Stunned]] ends once it has cost an action. But [[Shield Bash]] stuns for a round, and a [[Stunning]]
  weapon until its user's next round.
reading: |
  In each case the target loses {-Stunned.actions_lost} actions on its next turn, and no more.
why: |
  Both of those spans hold exactly one of the target's turns.
