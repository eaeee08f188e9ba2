# yaml-language-server: $schema=../../../schemas/tg/races.json
name: Blin
keywords: [monster race, goblin, extra attribute point, play a monster]
summary: |
  A Moblin, Bokoblin or Bulblin, with an extra Attribute point and cheaper techniques of one group.
flavor: |
  Every dungeon in Hyrule has been guarded by somebody's cousin.
section: Races
mass: 4
movement: 6
attribute_points: 1
uses: [Character Generation, Learning Techniques]
text: |
  Every Blin belongs to a lineage: [[Moblin]], [[Bokoblin]] or [[Bulblin]].
traits:
  - name: Blin Versatility
    text: |
      Add {attribute_points} to any one Attribute. The cap of {game.creation.stat_cap} for a new character
      still holds.
  - name: Blin Diversity
    text: |
      Pick your lineage when you make the character. Each has a specialty, whose techniques cost it less:
      [[skill:Heavy]] for Moblins ({Moblin.discount.xp} XP off), [[Melee]] for Bokoblins
      ({Bokoblin.discount.xp} XP off) and [[Ranged]] for Bulblins ({Bulblin.discount.xp} XP off).
examples:
  - title: An extra point
    story: |
      With the extra point, these are the spreads that a new Blin's Attributes can have: {spreads}.
    run: spreads
    illustration: yes
    given: {stat: attribute}
    expect: {spreads: [4-3-1, 4-2-2, 3-3-2]}
  - title: Mass and Movement
    run: mass
    illustration: yes
    expect: {mass: 4, movement: 6}
