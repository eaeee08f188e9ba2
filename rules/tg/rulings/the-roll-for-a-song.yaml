# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: The Roll for a Song
keywords: [which virtue for a song, song difficulty]
summary: |
  Which Virtue do you keep for a song, and against what? We allow any of the three, and the GM sets the
  difficulty.
about: [Playing Songs, Instrument]
status: open
problem: |
  [[Instrument]] lists [[Wisdom]] and [[Courage]], and [[Power]] with a question mark. Only [[Sun's Song]] names
  a Virtue, and no song gives a difficulty for playing it.
options:
  - name: any Virtue
    text: |
      Keep Courage, Wisdom or Power, unless the song names one. The calculators take your best.
  - name: never Power
    text: |
      Keep Courage or Wisdom, unless the song names one. Power is out.
    changes:
      - entry: Instrument
        virtues: [Wisdom, Courage]
        rewords:
          - {was: We allow it., now: This table does not allow it.}
why: |
  Power is in the skill's list, even if its authors had doubts. Courage is the usual choice: performing is the
  original's own example of Spiritual Courage.
text: |
  Either way, the GM sets each difficulty.
examples:
  - title: A thundering tune
    story: |
      A forceful drummer keeps Power, and plays with {attack_pool}.
    run: use
    illustration: yes
    given:
      user: {attributes: {spiritual: 4}, virtues: {power: 4, courage: 2}, skills: {instrument: 3}}
      using: Bonfire
      dice: [6, 5, 4, 3, 2, 1]
      defense: [4, 1]
    expect: {attack_pool: 6k5}
  - title: Force is no use
    story: |
      The same drummer must keep Courage, and plays with {attack_pool}.
    run: use
    illustration: yes
    readings: {The Roll for a Song: never Power}
    given:
      user: {attributes: {spiritual: 4}, virtues: {power: 4, courage: 2}, skills: {instrument: 3}}
      using: Bonfire
      dice: [6, 5, 4, 3, 2, 1]
      defense: [4, 1]
    expect: {attack_pool: 6k3}
