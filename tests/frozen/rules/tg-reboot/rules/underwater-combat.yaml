# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Underwater Combat
keywords: [fight under water, diving, depth, vertical zones, fight while swimming, aquatic combat]
summary: |
  Water changes three things about a fight: penalties, drowning and buoyancy.
section: Underwater Combat
uses: [Water Penalties, Drowning, Buoyancy]
text: |
  A fight under water keeps the usual {game.actions_per_turn} actions, and adds [[Water Penalties]], [[Drowning]]
  and [[Buoyancy]].

  To keep depth simple, split the water into vertical **zones**. Enough rising or sinking takes you into the next
  one. Your zone, not your exact depth, decides who is close enough to attack.
