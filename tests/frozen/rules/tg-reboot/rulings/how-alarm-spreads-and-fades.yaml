# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: How Alarm Spreads and Fades
summary: |
  We suggest that a guard takes a neighbor's higher mode whole, and resets to the starting mode.
about: [Guard Modes]
status: open
problem: |
  Modes spread between adjacent guards, but a Casual guard beside an Alarmed one might rise by one mode or by
  two. The rule also does not name the mode that guards reset to.
reading: |
  We suggest that a guard takes on the neighbor's mode after one full turn, and wakes the next day in whatever
  mode the Sage started them in. The calculator does so.
why: |
  The rule speaks of the mode itself spreading, and lets the Sage choose where guards start.
