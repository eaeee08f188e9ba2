# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Shapes of Cones and Volleys
summary: |
  Which spaces do Volley and Rubble Spray cover? Volley takes a space and all around it, and the GM draws the
  cone.
about: [Volley, Rubble Spray]
status: open
problem: |
  Neither a cone nor an area of effect of 1 is given a shape.
reading: |
  [[Volley]] covers the chosen space and each one next to it. The GM decides which spaces a cone covers.
why: |
  An [[Explosive]] weapon's blast has that shape. The game has no other cone to copy.
