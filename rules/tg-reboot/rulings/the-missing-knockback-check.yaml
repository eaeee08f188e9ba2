# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: The Missing Knockback Check
summary: |
  How do you roll a knockback check, and what are a ship's statistics? Our source does not say, so the Sage
  decides.
about: [Wind and Current, Gale, Sailing, Storm]
status: open
problem: |
  Wind, currents and sailing all call for knockback checks, which our source does not explain. Nor is flubbing
  defined, or any ship's size, Brawn or speed, or the speed of a Gale.
reading: |
  The Sage decides them. The calculator works out a ship's speed and leaves drift to the table.
why: |
  They would belong to the reboot's core, which was not among our sources, and the first edition is a different
  game.
