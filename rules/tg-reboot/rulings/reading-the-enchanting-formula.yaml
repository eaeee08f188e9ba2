# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Reading the Enchanting Formula
summary: |
  What does the enchanting formula raise to a power? Only the gap, and a gap in either direction costs the same.
about: [Enchanting]
status: settled
problem: |
  The exponent could cover the rate as well as the gap. The formula also charges for an activation cost above
  the spells' MP just as for one below it. Our source lacks the sample items that would confirm a reading, and
  also Imbue Ice and the spell ranks.
reading: |
  Raise only the gap to the power, then multiply by the rate. A gap costs the same whichever way it runs.
why: |
  That is the formula as printed, in the usual order of operations.
