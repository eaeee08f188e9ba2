# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: The Stealth Table That We Lack
former_names: The Lost Stealth Table
summary: |
  The table of Stealth modifiers is not in our source.
about: [Stealth]
status: open
problem: |
  The rule refers to a table of modifiers and does not include it.
reading: |
  The Sage sets any modifiers, including what cover is worth.
why: |
  We have not seen any row of the table.
