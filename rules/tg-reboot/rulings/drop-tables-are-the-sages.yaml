# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Drop Tables Are the Sage's
summary: |
  What is on an area's drop table? None is given, so the Sage writes them.
about: [Searching]
status: open
problem: |
  Each area is to have a drop table, and there is not even a sample.
reading: |
  The Sage writes one with six rows for each area. The calculator tells you which rows came up.
why: |
  The rule expects a different table for every area.
