# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Hollow Bones Stops at Light
summary: |
  Can Hollow Bones make a Rito lighter than Light? No.
about: [Rito, Mass]
status: settled
problem: |
  The trait names three [[Mass]] categories, one of them "Normal", where the game has five. A Rito who trades
  Mass for Movement would drop to Negligible, which is meant for monsters.
reading: |
  Normal means Medium, and the drop stops at Light.
why: |
  The trait names no category below Light.
