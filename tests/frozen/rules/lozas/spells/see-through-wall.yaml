# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: See Through Wall
keywords: [x-ray vision, look into the next room, lead lining, xray]
summary: |
  Look through up to 10 feet of anything but lead.
section: The post on spells
area: 10 by 10 feet
duration: not given
uses: [Casting Spells]
text: |
  Choose a surface of up to {area}. You see through it to the far side, if that is no more than 10 feet of solid
  matter away. The view is a little blurred, and takes on the surface's color.

  Lead blocks the spell, and some villains line their important rooms with it.
