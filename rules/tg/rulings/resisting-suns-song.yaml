# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Resisting Sun's Song
summary: |
  How do the undead resist Sun's Song? It is a group check, and they need
  {Sun's Song.modes.2.effects.1.resisted_by} successes.
about: [Sun's Song, Group Opposed Checks]
status: settled
problem: |
  The song's entry paralyzes on any hit. The example of Saria, which calls it the Sun Song, makes it a group
  check that {Sun's Song.modes.2.effects.1.resisted_by} successes resist. A note also asks whether the change of day
  should become a separate Song of Passing.
reading: |
  It works as in the example, and stays one song with both effects.
why: |
  A worked example is the best evidence of what the authors meant. The split was never made.
