# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Climbing and Swimming
aliases: [Climbing, Swimming]
keywords: [how fast can I climb, how fast can I swim, swim speed, climb speed, water, scale a wall, ladder,
  climb a wall, climb a cliff, swim across a river, vines, swim check, climb check, can I swim, can I climb,
  rough water, climb a rope, climb a tree, how far can I swim, how far can I climb, swimming speed,
  climbing speed]
summary: |
  One action climbs or swims {game.climb.movement_times} of your Movement, rounded down.
section: Climbing/Jumping/Swimming
uses: [Unopposed Checks, "action:Move", Mass]
text: |
  Each action lets you climb or swim {game.climb.movement_times} of your Movement in meters. Round down, but to no less
  than {game.climb.least_distance} meters.

  To go farther, [[Unopposed Checks|check]] [[Physical]] with [[Courage]] or [[Power]] at threshold
  {game.jump.threshold}. [[rests on Jump Height and Threshold]] Every {game.jump.successes_per_meter}
  successes add a meter.

  Either can be part of a [[action:Move|Move]], along with ordinary movement. The GM may change the speed
  where the going is very easy or dangerous. At [[Mass]] {game.sinks_at} or more, you sink.
examples:
  - title: Up the vines
    story: |
      With no check, a {race} climbs {meters} meters for each action.
    run: climb
    illustration: yes
    given:
      race: Kokiri
    expect:
      meters: 3
  - title: Across the moat
    story: |
      A {race} in {armor} strikes out hard, and swims {meters} meters.
    run: swim
    illustration: yes
    given:
      race: Hylian
      armor: Chain Mail
      check: [5, 4]
    expect:
      meters: 3
      sinks: no
