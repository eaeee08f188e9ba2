# yaml-language-server: $schema=../../../schemas/tg/abilities.json
name: Remove Armor
keywords: [strip armor, cut the straps, darknut, loses armor]
summary: |
  Each use strips some armor from the target, which grows lighter and quicker.
taken_from: GM Resources
aliases: [Remove X Armor, Remove Armour]
check: none
gm_judges: |
  What it takes to use, since no action or roll is given. [[rests on Who Removes Armor]]
effects:
  - if: {foe: armored}
    duration: indefinite
    ruling: Who Removes Armor
    modifiers:
      - {to: armor, add: -1/4, per: X, as: armor_lost}
      - {to: movement, add: 2, as: quicker}
      - {to: mass, add: -2, as: lighter}
text: |
  A monster lists this with a number, X. Each use takes X times {-armor_lost} heart off the target's armor.
  [[rests on Who Removes Armor]] The target also gains {quicker} Movement and loses {-lighter} [[Mass]]. Once
  it has no armor left, a use does nothing.
examples:
  - title: The straps are cut
    story: |
      A knight who loses a piece of armor has Movement {movement}.
    run: use
    illustration: yes
    given:
      user: {name: A hook beast, abilities: [{name: Remove Armor, number: 2}]}
      using: Remove Armor
      target: {name: A knight, mass: 8, movement: 3, armor: 1}
    expect: {movement: 5}
  - title: Nothing left to take
    story: |
      A {target} has no armor, so its Movement stays at {movement}.
    run: use
    illustration: yes
    given:
      user: {name: A hook beast, abilities: [{name: Remove Armor, number: 2}]}
      using: Remove Armor
      target: Bokoblin
    expect: {movement: 6}
  - title: Lighter for it
    story: |
      The knight is left with Mass {mass}.
    run: creature
    illustration: yes
    given:
      creature: {name: A knight, mass: 8, movement: 3, armor: 1}
      when: Remove Armor 2
    expect: {mass: 6, movement: 5}
  - title: Easier to hurt
    story: |
      With half of that armor gone, a {weapon} deals {damage} hearts.
    run: attack
    illustration: yes
    given:
      weapon: Sword
      defender: {name: A knight, mass: 8, movement: 3, armor: 1}
      defender_when: Remove Armor 2
      attack: [6, 5, 4]
      defense: [3, 2, 1]
    expect: {successes: 3, damage: 1}
