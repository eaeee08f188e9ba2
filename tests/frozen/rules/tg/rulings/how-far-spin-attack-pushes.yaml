# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: How Far Spin Attack Pushes
summary: |
  Spin Attack has Knockback 1.
about: [Spin Attack]
status: open
problem: |
  It is tagged with knockback, but given no rating.
reading: |
  Use [[property:Knockback]] 1.
why: |
  That is the lowest rating anywhere in the game. It is our inference, and no more.
