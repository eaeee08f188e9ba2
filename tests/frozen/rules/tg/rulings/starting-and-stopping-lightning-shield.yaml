# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Starting and Stopping Lightning Shield
summary: |
  It takes one action to start and one to stop, and deals flat damage with no roll.
about: [Lightning Shield]
status: settled
problem: |
  It is listed as a double action or more, but described as one action to start and one to stop. Ending a
  [[Sustained Spells|sustained spell]] is normally free. It names no roll.
reading: |
  Spend one action each way. Nobody rolls, and the damage is a flat {Lightning Shield.damage} heart.
why: |
  That is the technique's own text, and the two actions add up to the listed cost.
