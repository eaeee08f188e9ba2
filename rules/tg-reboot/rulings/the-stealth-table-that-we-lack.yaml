# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: The Stealth Table That We Lack
former_names: The Lost Stealth Table
summary: |
  What are the modifiers to Stealth? Their table is not in our source, so the Sage sets them.
about: [Stealth]
status: open
problem: |
  The rule refers to a table of modifiers and does not include it.
reading: |
  The Sage sets any modifiers, including what cover is worth.
why: |
  We have not seen any row of the table.
