# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Deku Spit's Damage
summary: |
  The damage is left open; we suggest that it follow the ammunition.
about: [Deku Scrub]
status: open
problem: |
  Deku Spit's damage is marked "variable", with nothing more.
reading: |
  Ask your GM. We suggest {Seed Shooter.damage} heart a success for a seed, and a stun with no damage for a
  nut.
why: |
  That is what the [[Seed Shooter]] and the [[Deku Nut]] do.
