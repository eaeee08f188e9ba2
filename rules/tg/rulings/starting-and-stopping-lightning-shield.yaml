# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Starting and Stopping Lightning Shield
summary: |
  How many actions does Lightning Shield take, and who rolls? One to start and one to stop, and nobody rolls.
about: [Lightning Shield]
status: settled
problem: |
  It is listed as a double action or more, but described as one action to start and one to stop. Ending a
  [[Sustained Spells|sustained spell]] is normally free. It names no roll.
reading: |
  Spend one action each way. Nobody rolls, and the damage is a flat {Lightning Shield.damage} heart.
why: |
  That is the technique's own text, and the two actions add up to the listed cost.
