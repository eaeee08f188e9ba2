# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: The Missing Knockback Check
summary: |
  How to roll a knockback check is lost, along with flubbing and every ship's statistics.
about: [Wind and Current, Gale, Sailing, Storm]
status: open
problem: |
  Wind, currents and sailing all call for knockback checks, which no surviving rule explains. Nor is flubbing
  defined, or any ship's size, Brawn or speed, or the speed of a Gale.
reading: |
  The Sage decides them. The calculator works out a ship's speed and leaves drift to the table.
why: |
  They belonged to the lost core, and the first edition is a different game.
