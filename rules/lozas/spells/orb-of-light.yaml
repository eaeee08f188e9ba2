# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Orb of Light
keywords: [light spell, magic lantern, lantern, light up a dark room, torch]
summary: |
  A cool, glowing orb lights a {area} brightly.
flavor: |
  A little piece of morning, saved for later.
section: The post on spells
area: 15-foot radius
duration: not given
rests_on: {duration: Spells With No Duration}
uses: [Casting Spells]
text: |
  You conjure a 3-inch orb of light that gives no heat. It has no substance, yet can be carried or mounted like a
  solid thing. It lights a {area} brightly, and the next 20 feet dimly. This is ordinary light: hands, bodies and
  objects cast shadows in it.
