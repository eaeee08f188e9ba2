# yaml-language-server: $schema=../../../schemas/tg/races.json
name: Rito
keywords: [bird people, wings, flying race, how does flying work, bird race, medli, revali,
  which race can fly, glide]
summary: |
  A bird-like people who fly from perch to perch and are lighter than they look.
flavor: |
  To a Rito, a mountain is just a good place to start from.
section: Races
mass: 3
movement: 7
uses: [Mass, Move, Forced Movement]
traits:
  - name: Rito Flight
    modifiers:
      - {to: fly, set: 1, per: movement}
    text: |
      Fly up to your Movement as a [[Move]] action. You fall unless you finish it on something solid.
  - name: Hollow Bones
    modifiers:
      - {to: mass category, add: -1, as: steps, ruling: Hollow Bones Stops at Light}
    text: |
      Your [[Mass]] category is {-steps} step lighter than your Mass would make it, but never lighter than
      Light. [[rests on Hollow Bones Stops at Light]]
examples:
  - title: Lighter than she looks
    story: |
      At Mass {mass} anyone else would be Medium, but a {creature.race} is {category}. She flies {fly} spaces
      with a Move.
    run: creature
    illustration: yes
    given:
      creature: {race: Rito}
    expect: {mass: 3, category: Light, fly: 7}
  - title: If a Rito could weigh what a Goron does
    run: creature
    illustration: yes
    given:
      creature: {race: Rito, mass_trade: 3}
    expect: {mass: 6, category: Medium}
