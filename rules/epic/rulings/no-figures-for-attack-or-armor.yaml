# yaml-language-server: $schema=../../../schemas/epic/rulings.json
name: No Figures for Attack or Armor
summary: |
  What are anyone's BAN, ADD and HP, and what do weapons and shields do? No figures are given, so the DM sets
  them.
about: [Basic Attack Number, Armor Defense Digit, The Attack Equation, Enemies]
status: open
problem: |
  The text gives no race's BAN, no armor's ADD beyond one example, and nobody's HP. Weapons can be bought and
  shields are mentioned, but the equation has no term for either.
reading: |
  The DM sets the figures, and decides what weapons and shields do. The calculator asks for BAN and ADD.
why: |
  Our source does not include whatever tables held them.
