# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Delaying
aliases: [Delay, Hold an Action, Ready an Action]
keywords: [wait, act later, interrupt, readied action, held action, skip my turn, hold my action,
  go later in the round, save an action, wait for my turn, act out of turn, change my place in the order,
  pass my turn]
summary: |
  Hold your action and take it later, even in the middle of someone else's.
section: Combat
uses: [Initiative, Turns and Actions]
text: |
  When your turn comes, you may put off your action: to see what someone does, to interrupt them, or just to
  think. Declare it at any later moment of the round, even during another character's action. Everything else
  waits while you resolve it, and then the [[Initiative|initiative]] order picks up where it stopped.

  You may carry the delay into the next round, at a price:

  - Use it in that round, and your normal turn there has one action fewer.
  - If you are still holding it when your turn comes again, you lose it.
