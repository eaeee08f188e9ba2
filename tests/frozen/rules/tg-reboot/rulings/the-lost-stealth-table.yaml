# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: The Lost Stealth Table
summary: |
  The table of Stealth modifiers is lost.
about: [Stealth]
status: open
problem: |
  The rule refers to a table of modifiers and does not include it.
reading: |
  The Sage sets any modifiers, including what cover is worth.
why: |
  No row of the table survives.
