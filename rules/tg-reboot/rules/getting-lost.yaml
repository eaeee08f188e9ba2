# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Getting Lost
aliases: [Lost, Found]
keywords: [navigation, landmark, Lost Woods, Hyrule Field, find the way, maze, desert, lost in the woods,
  navigate, wilderness, map and compass, avoid getting lost, find our way, lost in a maze]
summary: |
  In confusing terrain, you need a success on Wits + Survival for each range between you and a Found landmark.
section: Lost
text: |
  Woods that change, sands that shift and odd currents are **confusing terrain**, where you steer by **Found**
  landmarks. Each such terrain has a **range** in squares, from 1 up. The shorter it is, the easier it is to
  get lost: the Lost Woods might have 3, and Hyrule Field 100.

  Each round, roll Wits + Survival. You need one success for every whole range between you and a Found
  landmark. [[rests on Only Whole Ranges Count]] Fail, and you turn up back at the start, or at some fitting
  landmark.

  You make no check:

  - during combat;
  - inside a landmark's first range, where you count as Found;
  - inside the first range of a Found ally, however far off the landmark is. An ally is no help beyond that range;
  - on a Found path. Finding a landmark makes the path from the previous one Found, unless you came on it by
    accident.
examples:
  - title: Deep in the Lost Woods
    story: |
      The woods have a range of {terrain}. A hero {squares} squares from the last landmark needs {successes}
      successes this round.
    run: lost
    illustration: yes
    given: {squares: 10, terrain: 3}
    expect: {successes: 3}
  - title: The same walk on Hyrule Field
    story: |
      With a range of {terrain}, a hero {squares} squares out is still Found.
    run: lost
    illustration: yes
    given: {squares: 10, terrain: 100}
    expect: {successes: 0}
