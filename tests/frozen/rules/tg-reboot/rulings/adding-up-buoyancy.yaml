# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Adding Up Buoyancy
summary: |
  Cloth takes its own row, and we suggest adding a race's buoyancy to its gear's.
about: [Buoyancy]
status: open
problem: |
  Cloth does not encumber, so two rows fit it. And a Goron's or Zora's figure might either replace the modifiers
  for gear or add to them.
reading: |
  Cloth uses its own row. We suggest adding race to gear, as the calculator does; it also shows the gear's share
  alone.
why: |
  The row for cloth is the more specific. The text does not settle the races.
