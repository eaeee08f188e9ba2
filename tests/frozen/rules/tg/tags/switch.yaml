# yaml-language-server: $schema=../../../schemas/tg/tags.json
name: Switch
keywords: [trigger, puzzle, lever, crystal switch, toggle]
summary: |
  The trigger Z changes it from X to Y.
taken_from: GM Resources
written: "Switch X -> Y (Z)"
text: |
  With a single arrow, the change happens once. Ignite turns a Gibdo into a Stalfos, and Light on a panel
  opens a door.

  With a double arrow, as in Switch X <-> Y (Z), each trigger changes it back or forth. Hitting a target with
  Pierce, such as with an arrow, swings a bridge between its two positions.
