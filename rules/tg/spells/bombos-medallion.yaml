# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Bombos Medallion
aliases: [Bombos]
keywords: [explosions, fire aoe, firestorm, break pots and walls]
summary: |
  Explosions deal {damage} hearts of fire per degree of failure to all within {radius} meters, and push them
  away. [[rests on The Reach of Bombos]]
flavor: |
  It is warm in the hand, like something that has been waiting.
section: Advanced Magic
tier: advanced
category: attack
virtue: Power
action: single
mp: 8
duration: instant
range: 15
radius: 15
area: |
  {radius} meters around you
check: group
opposed_by: defense
damage: 1
damage_type: fire
damage_dealt: per degree of failure
effects:
  - {push: 1, mass: Heavy, resisted_by: 2, as: knockback}
rests_on: {radius: The Reach of Bombos}
gm_judges: |
  Which things break.
uses: [Group Opposed Checks, Spells Against Armor and Shields, Forced Movement]
text: |
  Roll [[skill:Magic]] as a [[Group Opposed Checks|group check]]; every creature within {radius} meters rolls
  its [[Defending|defense]]. [[rests on The Reach of Bombos]] You alone are spared.
  [[rests on The Caster Is Spared]]

  - Each takes {damage} hearts of fire damage per degree of failure.
  - Each that scores fewer than {knockback_resisted_by} successes is thrown away from you: [[Knockback]]
    {knockback}, from a source of {knockback_mass} [[Mass]].
  - Pots, glass, weak walls and other breakables in the area shatter.
examples:
  - title: A Bokoblin goes flying
    story: |
      The Bokoblin fails by {failure}. It takes {damage} hearts and is thrown {spaces} spaces.
    run: group-check
    illustration: yes
    given:
      pool: 5k4
      dice: [6, 6, 5, 4, 1]
      defense: [5, 3, 2]
      target: Bokoblin
    expect:
      failure: 3
      damage: 3
      spaces: 2
  - title: Just enough to stand firm
    run: group-check
    illustration: yes
    given: {pool: 5k4, dice: [6, 6, 5, 4, 1], defense: [5, 4, 2], target: Bokoblin}
    expect: {damage: 2, spaces: 0}
