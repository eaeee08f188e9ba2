# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Gaps in Mounted Combat
summary: |
  Does a mount move on an unused action, and how fast? We say that it moves, and the Sage sets the numbers.
about: [Mounted Combat, Sailing]
status: open
problem: |
  The sentence about unused actions breaks off. No figure is given for a mount's speed or stamina, for its
  sharpest turn, or for a cart's damage.
reading: |
  The mount moves on an action even if you leave it unused, and any turn is less than a right angle. The Sage
  sets the numbers.
why: |
  The rule has the mount move during every action, and forbids a right angle. It offers nothing on the rest.
