# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: The Blast of an Explosive Shot
summary: |
  The shot deals its own damage, and then a Bomb's for the same successes.
about: [Explosive Shot]
status: open
problem: |
  How is the explosion rolled? [[Explosive Shot]] gives it a bomb's damage, but no roll and no area.
reading: |
  Resolve the shot as usual. Each of its successes then deals a [[Bomb]]'s increment as a second hit, against
  which armor counts again. The GM decides what happens to anyone nearby.
why: |
  The blast comes after the shot lands, so it does not replace the shot, and no second roll is mentioned.
