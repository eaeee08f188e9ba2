# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Jump Height and Threshold
keywords: [how high can I jump, vertical jump]
summary: |
  How high can you jump, and what do you roll to go farther? Height is up to the GM, and the check is at
  threshold {game.jump.threshold}.
about: [Jumping, Climbing and Swimming, "spell:Lift"]
status: open
problem: |
  A jump has one distance, with no word on height. The check to go farther has a bare difficulty of
  {game.jump.threshold}, not the usual pair of numbers.
reading: |
  The distance is along the ground, and {game.jump.threshold} is the success threshold. The GM sets height. Half
  the distance is a fair guide.
why: |
  The check counts successes, so its number must be a threshold. [[spell:Lift|Lift]] adds half as much to
  height as to length, which is the only hint.
