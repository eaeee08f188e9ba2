# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Passwall
keywords: [walk through walls, phase through a wall, go through a wall, pass through walls]
summary: |
  You, and anyone touching you, can walk through a wall.
flavor: |
  Granite, the sages report, tastes much as you would expect.
section: The post on spells
duration: not given
rests_on: {duration: Spells With No Duration}
uses: [Casting Spells]
text: |
  You wade through a wall as though it were a very thick liquid. So can anyone touching you or your clothes.

  Nobody can breathe inside the wall, or see what lies beyond it. Once any part of a body has come out, that part
  cannot go back in without a new casting.
