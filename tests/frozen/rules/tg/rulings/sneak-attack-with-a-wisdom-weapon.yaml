# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Sneak Attack With a Wisdom Weapon
summary: |
  A Wisdom weapon gets the higher increment and the doubling.
about: [Sneak Attack]
status: settled
problem: |
  The higher increment for a Wisdom weapon might come with the double damage or in its place.
reading: |
  Raise the increment, then double the damage.
why: |
  Nothing takes the doubling away, and the increment is what gets doubled.
