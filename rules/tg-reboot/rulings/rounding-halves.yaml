# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Rounding Halves
summary: |
  Which way do halves round? We round dice down, and keep half a square as it is.
about: [Learning, Water Penalties, Sailing, Searching]
status: open
problem: |
  Dice are halved for trial and error and for a search in combat, movement is halved in water, and the wind is
  halved when tacking. None says how to round.
options:
  - name: keep half squares
    text: |
      Round a search's dice down. Keep half a square of movement or of a ship's speed.
  - name: round down
    text: |
      Round a search's dice, movement in water and a ship's speed down.
    changes:
      - {entry: Water Penalties, rewords: [{was: "of normal;", now: "of normal, rounded down;"}]}
  - name: round up
    text: |
      Round a search's dice, movement in water and a ship's speed up.
    changes:
      - {entry: Searching, rewords: [{was: rounded down, now: rounded up}]}
      - {entry: Water Penalties, rewords: [{was: "of normal;", now: "of normal, rounded up;"}]}
why: |
  Half is a ceiling in trial and error, and rounding up would break it. The other rules give no such hint.
text: |
  Whichever you choose, trial and error rounds down.
examples:
  - title: Wading
    story: |
      Water slows a speed of {speed} to {movement}.
    run: water-penalties
    illustration: yes
    given: {pool: 4, speed: 5}
    expect: {movement: 2 1/2}
  - title: Wading, rounded down
    story: |
      The same speed becomes {movement}.
    run: water-penalties
    illustration: yes
    readings: {Rounding Halves: round down}
    given: {pool: 4, speed: 5}
    expect: {movement: 2}
  - title: Wading, rounded up
    story: |
      The same speed becomes {movement}.
    run: water-penalties
    illustration: yes
    readings: {Rounding Halves: round up}
    given: {pool: 4, speed: 5}
    expect: {movement: 3}
