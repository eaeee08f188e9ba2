# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Potions Have No Amount
summary: |
  The GM decides how many hearts a potion restores.
about: [Healing Potion, Revival]
status: open
problem: |
  A potion given in a fight heals {Healing Potion.combat_share} of its usual amount, but no potion has an
  amount.
reading: |
  The GM gives each potion its own amount.
why: |
  The text speaks of the particular potion used, as if they differ, and lists none.
