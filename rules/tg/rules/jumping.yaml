# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Jumping
aliases: [Jump]
keywords: [how far can I jump, leap, long jump, running start, cross a gap, jump height, pit, jump distance,
  jump over a pit, running jump, how high can I jump, chasm, standing jump, jump across,
  jump farther with acrobatics, maximum jump, clear a gap, how wide a gap, jump a ravine]
summary: |
  You jump your Physical in meters, or {game.jump.run_up_multiplier} times that after a run-up of {game.jump.run_up} spaces.
section: Climbing/Jumping/Swimming
uses: [Unopposed Checks, "action:Move"]
text: |
  One jump carries you as many meters along the ground as your [[Physical]].
  [[rests on Jump Height and Threshold]] Run at least {game.jump.run_up} spaces in a straight line first, and
  it covers {game.jump.run_up_multiplier} times that.

  To go farther, [[Unopposed Checks|check]] Physical with [[Courage]] or [[Power]] at threshold
  {game.jump.threshold}. [[rests on Jump Height and Threshold]] Every {game.jump.successes_per_meter}
  successes add a meter.

  A jump can be part of a [[action:Move|Move]], along with ordinary movement. The GM may change the distance
  where the going is very easy or dangerous.
examples:
  - title: Across the chasm
    story: |
      A hero with Physical {physical} runs {run_up} spaces, leaps and makes the check. She clears {meters}
      meters.
    run: jump
    illustration: yes
    given:
      physical: 3
      run_up: 3
      check: [6, 4, 2]
    expect:
      meters: 7
