# yaml-language-server: $schema=../../../schemas/tg/tags.json
name: Source
keywords: [beam, laser, stream, beamos, emitter]
summary: |
  It sends out a straight line of energy or of matter.
taken_from: GM Resources
written: Source (X/Y)
text: |
  The line is of an energy, X, such as Light, Ice or Fire, or of a material, Y, such as Water or Sand. It ends
  at the first thing in its way.

  | Thing | Sends out |
  |---|---|
  | Beamos | Laser |
  | Waterfall | Water |
  | Koume | Fire |
  | Kotate | Ice |
  | Twinrova | Fire and Ice |
