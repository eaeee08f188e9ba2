# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Points and Hearts
summary: |
  How many points of damage make a heart? No rate is given, so pick one.
about: [Weapon Modulation, Piercing Damage, Sundering]
status: open
problem: |
  The trade for piercing and its example count damage in points. Every other rule counts hearts.
reading: |
  Pick a rate, and keep to one unit in a hit. A quarter of a heart to the point is plausible.
why: |
  A quarter of a heart is the smallest amount that these rules use, but they never call it a point.
