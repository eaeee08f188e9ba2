# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Turns and Actions
aliases: [Immediate Action, Single Action]
keywords: [how many actions do I get, what can I do on my turn, action economy, round, reaction, free action,
  double action, combat, draw a weapon, use an item, actions per turn, actions per round, how long is a round,
  bonus action, move and attack, can I attack twice, combat basics, full action, number of actions,
  how does a turn work, attacks per turn, how many times can I attack, what counts as an action, combat round,
  use an item in combat, switch weapons, split my movement, what can I do in one turn, two actions,
  act on someone else's turn, is talking free]
summary: |
  You have {game.actions} actions each turn, and {game.immediate_actions} immediate action each round.
section: Combat
uses: [Initiative, Delaying]
text: |
  On your turn you have {game.actions} actions. Spend them to [[action:Attack|attack]],
  [[Active Defense|defend]], [[action:Move|move]], use an item, and so on. A single action costs one of them,
  and a double action costs two. Drawing a weapon, readying a spell and using an item are single actions,
  unless their entries say otherwise. [[rests on Unlisted Actions]]

  Each round you also have {game.immediate_actions} **immediate action**, which you take on somebody else's turn.
  It usually goes on an [[Opportunity Attacks|opportunity attack]], but some techniques and items give it
  other uses.

  Once you attack with a [[skill:Heavy|Heavy]] weapon, you must spend an action to [[Recover]] before you move
  or swing it again.
