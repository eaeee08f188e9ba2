# yaml-language-server: $schema=../../../schemas/epic/rulings.json
name: No Figures for Revival
summary: |
  Revivers, statuses and the price of resurrection have no numbers.
about: [Dying, Items in Battle, Shops and Inns]
status: open
problem: |
  Nothing says how much HP a Reviver restores, what statuses there are, how many stats a resurrection costs, or
  how many resurrections are too many.
reading: |
  The DM decides each.
why: |
  The text gives no basis for a figure.
