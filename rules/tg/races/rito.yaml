# yaml-language-server: $schema=../../../schemas/tg/races.json
name: Rito
keywords: [bird people, wings, flying race, how does flying work, bird race, medli, revali,
  which race can fly, glide]
summary: |
  A bird-like people who fly from perch to perch and are lighter than they look.
section: Races
mass: 3
movement: 7
modifiers:
  - {to: mass category, add: -1, as: mass_category_shift}
uses: [Mass, Move, Forced Movement]
traits:
  - name: Rito Flight
    text: |
      Fly up to your Movement as a [[Move]] action. You fall unless you finish it on something solid.
  - name: Hollow Bones
    text: |
      Your [[Mass]] category is one step lighter than your Mass would make it.
