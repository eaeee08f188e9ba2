# yaml-language-server: $schema=../../../schemas/epic/rulings.json
name: No Figures for Revival
summary: |
  What does a Reviver restore, and what does resurrection cost? There are no numbers, so the DM decides.
about: [Dying, Items in Battle, Shops and Inns]
status: open
problem: |
  Nothing says how much HP a Reviver restores, what statuses there are, how many stats a resurrection costs, or
  how many resurrections are too many.
reading: |
  The DM decides what a Reviver restores, which statuses there are, and what resurrection costs.
why: |
  The text gives no basis for a figure.
