# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Measuring Dilution
summary: |
  When is a brew too dilute? Count the parts in the bottle, against a limit that the Sage sets.
about: [Brewing]
status: open
problem: |
  Brewing lists no ingredients, recipes, limits or difficulties, and does not say how dilution is measured.
reading: |
  The Sage invents them. We suggest giving each ingredient a greatest number of parts that it still works in,
  and the calculator asks for that.
why: |
  The rule wants ingredients made up for each party. Parts are its only measure, and both of its cures for
  dilution remove one.
