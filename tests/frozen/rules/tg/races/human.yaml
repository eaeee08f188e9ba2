# yaml-language-server: $schema=../../../schemas/tg/races.json
name: Human
keywords: [extra virtue point, ordinary people, default race]
summary: |
  A Hylian, Sheikah or Gerudo, with an extra Virtue point.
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
      Add {virtue_points} to any one Virtue. The cap of {game.creation.stat_cap} for a new character still
      holds.
  - name: Human Diversity
    text: |
      Pick your lineage when you make the character; it sets the price of some techniques. Upbringing counts
      for more than blood, so a Gerudo who grew up in a Hylian city may pick Hylian, and a Hylian trained by
      the Sheikah may pick Sheikah.
