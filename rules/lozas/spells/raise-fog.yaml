# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Raise Fog
keywords: [smoke screen, fog cloud, make fog, fog spell]
summary: |
  Thick fog fills a {area} around you.
flavor: |
  The hills go first, then the trees, and then your own boots.
section: The post on spells
area: 50-foot radius
duration: until it clears
uses: [Casting Spells]
text: |
  Thick fog wells up from the ground and fills a {area} around you. From then on it is ordinary fog. Sun and wind
  soon clear it, while in a cave it may hang for hours.
