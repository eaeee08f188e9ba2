# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: Bonuses Raise the Score
summary: |
  Where does a bonus go, when you want to roll low? It raises the score that you roll under.
about: [Ability Checks, Spell Crafting, GM Rulings]
status: settled
problem: |
  Checks want a low roll, so a bonus added to the roll would make an easy task harder.
reading: |
  Add a bonus to the score, and take a penalty from it.
why: |
  Bonuses are offered for easy tasks, so they must help.
