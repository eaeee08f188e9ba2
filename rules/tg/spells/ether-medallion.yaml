# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Ether Medallion
aliases: [Ether]
keywords: [lightning storm, thunder, shock, aoe stun, hit flying enemies, lightning spell]
summary: |
  Lightning strikes all within {radius} meters for {damage} hearts per degree of failure, and stuns those it
  hurts.
flavor: |
  Your hair stands on end, and the sky leans closer.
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
damage_type: electricity
damage_dealt: per degree of failure
modifiers:
  - {to: defense pool, add: -1k1, of: foe, if: {foe: airborne}, as: airborne_penalty}
effects:
  - {condition: Stunned, after: damage}
uses: [Group Opposed Checks, Spells Against Armor and Shields, Stunned]
text: |
  Roll [[skill:Magic]] as a [[Group Opposed Checks|group check]]; every other creature within {radius} meters
  rolls its [[Defending|defense]], at {airborne_penalty} if it is in the air.
  [[rests on The Caster Is Spared]] Each one takes {damage} hearts of electricity damage per degree of
  failure, and is [[Stunned]] if hurt.
examples:
  - title: A storm indoors
    story: |
      The caster's roll sets a threshold of {threshold}. A Moblin fails by {failure}, loses {damage} hearts
      and is {condition}.
    run: group-check
    illustration: yes
    given:
      pool: 6k5
      dice: [6, 5, 5, 4, 2, 1]
      defense: [6, 4, 4, 1]
    expect:
      threshold: 4
      failure: 2
      damage: 2
      condition: Stunned
  - title: A foe in the air
    run: group-check
    illustration: yes
    given: {pool: 3k3, dice: [6, 5, 4], defense: "4k3: 5, 2", airborne: yes}
    expect: {defense_pool: 3k2, damage: 2}
  - title: The same foe on the ground
    run: group-check
    illustration: yes
    given: {pool: 3k3, dice: [6, 5, 4], defense: "4k3: 5, 3, 2"}
    expect: {defense_pool: 4k3, damage: 1}
