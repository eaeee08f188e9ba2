# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Underwater Gaps
summary: |
  How hard is the first drowning roll, and how big are a zone and a point of buoyancy? The Sage sets them.
about: [Underwater Combat, Drowning, Buoyancy, Flying Combat]
status: open
problem: |
  The drowning roll grows harder each round, but from no stated start. Buoyancy has no unit, and zones have no
  size.
reading: |
  The Sage sets them. The calculator asks for the first difficulty, and gives buoyancy as a bare number.
why: |
  Nothing in our source suggests a value.
