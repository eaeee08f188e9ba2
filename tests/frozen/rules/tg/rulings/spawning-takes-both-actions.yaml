# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Spawning Takes Both Actions
summary: |
  How long is the round that Spawn takes? It is the monster's whole turn.
about: ["ability:Spawn"]
status: open
problem: |
  What does it mean that [[ability:Spawn]] takes a round? The main text counts costs in actions.
reading: |
  It is a double action, and the new monsters appear as it ends. The GM gives them their place in the order of
  turns.
why: |
  A double action is all that a creature can do on its turn in a round.
