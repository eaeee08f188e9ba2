# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: Potions Cannot Overfill
summary: |
  A potion never takes a sage past the day's full slots, and works on a drained sage.
about: [Potion of Magic]
status: open
problem: |
  A sage who has spent few slots could end up with more than a day's worth. And a drained sage is said to be
  done for the day, potion or not.
reading: |
  Slots stop at the daily total. A drained sage who drinks a potion can cast again.
why: |
  A potion is said to restore, and it is the stated cure for everyone else's drain. This is an inference, and a
  thin one.
