# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: The Roll for a Song
keywords: [which virtue for a song, song difficulty]
summary: |
  Songs keep Courage unless the GM allows otherwise, and the GM sets their difficulties.
about: [Playing Songs, Instrument]
status: open
problem: |
  [[Instrument]] lists [[Wisdom]] and [[Courage]], and [[Power]] with a question mark. Only [[Sun's Song]] names
  a Virtue, and no song gives a difficulty for playing it.
reading: |
  Keep Courage by default; Wisdom is allowed too. Whether Power is, and each difficulty, are for the GM.
why: |
  Performing is the original's own example of Spiritual Courage, and the one song that names a Virtue agrees.
