# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Din's Fire
keywords: [fireball, fire dome, aoe, area fire spell, hit everyone around me]
summary: |
  Flame bursts out {radius} meters around you for {damage} hearts per degree of failure.
flavor: |
  A little of the heat that was left over from making the world.
section: Advanced Magic
tier: advanced
category: attack
virtue: Power
action: single
mp: 6
duration: instant
range: 5
radius: 5
area: |
  {radius} meters around you
check: group
opposed_by: defense
damage: 1
damage_type: fire
damage_dealt: per degree of failure
uses: [Group Opposed Checks, Spells Against Armor and Shields]
text: |
  Roll [[skill:Magic]] as a [[Group Opposed Checks|group check]]; every other creature within {radius} meters,
  friend or foe, rolls its [[Defending|defense]]. [[rests on The Caster Is Spared]] Each one takes {damage}
  hearts of fire damage per degree of failure.
examples:
  - title: Gor Igneus clears the room
    story: |
      The Goron casts with a pool of {pool} and sets a threshold of {threshold}. A foe caught in the flames
      fails by {failure}, and takes {damage} hearts.
    run: group-check
    illustration: yes
    given:
      pool: 6k5
      dice: [6, 5, 4, 3, 2, 1]
      defense: [5, 3, 2]
    expect:
      threshold: 3
      failure: 3
      damage: 3
