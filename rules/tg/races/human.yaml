# yaml-language-server: $schema=../../../schemas/tg/races.json
name: Human
keywords: [extra virtue point, ordinary people, default race]
summary: |
  A Hylian, Sheikah or Gerudo, with an extra Virtue point. [[rests on Every Human Gets the Virtue Point]]
flavor: |
  No fins, no feathers and no bark, yet somehow the legends keep being about them.
section: Races
mass: 4
movement: 6
virtue_points: 1
uses: [Character Generation, Learning Techniques]
rests_on: {virtue_points: Every Human Gets the Virtue Point}
text: |
  Every Human belongs to a lineage: [[Hylian]], [[Sheikah]] or [[Gerudo]].
traits:
  - name: Human Versatility
    text: |
      Whatever your lineage, add {virtue_points} to any one Virtue.
      [[rests on Every Human Gets the Virtue Point]] The cap of {game.creation.stat_cap} for a new character
      still holds.
  - name: Human Diversity
    text: |
      Pick your lineage when you make the character; it sets the price of some techniques. Upbringing counts
      for more than blood, so a Gerudo who grew up in a Hylian city may pick Hylian, and a Hylian trained by
      the Sheikah may pick Sheikah.
examples:
  - title: An extra point
    story: |
      With the extra point, these are the spreads that a new Human's Virtues can have: {spreads}.
    run: spreads
    illustration: yes
    given: {stat: virtue}
    expect: {spreads: [4-3-1, 4-2-2, 3-3-2]}
  - title: Mass and Movement
    run: mass
    illustration: yes
    expect: {mass: 4, movement: 6}
