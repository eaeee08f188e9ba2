# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: See Through Wall
keywords: [x-ray vision, look into the next room, lead lining, xray]
summary: |
  Look through up to 10 feet of anything but lead.
flavor: |
  It is only rude if they find out.
section: The post on spells
area: 10 by 10 feet
duration: not given
rests_on: {duration: Spells With No Duration}
uses: [Casting Spells]
text: |
  Choose a surface of up to {area}. You see through it, and through as much as 10 feet of solid matter, to
  whatever lies beyond. The view is a little blurred, and takes on the surface's color.

  Lead blocks the spell, and some villains line their important rooms with it.
