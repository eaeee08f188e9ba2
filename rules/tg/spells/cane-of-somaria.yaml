# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Cane of Somaria
aliases: [Conjure Block]
keywords: [create a block, summon a cube, hold down a switch, exploding block, staff of somaria, red cane]
summary: |
  Conjures a block that you can push around, then detonate for {damage} hearts of fire damage.
flavor: |
  For the adventurer who is always one block short of a solved room.
section: Advanced Magic
tier: advanced
category: creation
virtue: Power
action: single
mp: 2
duration: instant
range: 1
radius: 2
area: |
  {radius} meters around the block, when it explodes
check: unopposed
difficulty: 2(3)
damage: 1/2
damage_type: fire
damage_dealt: once
effects:
  - {damage: 1/4, of: bystander, as: block_damage}
numbers: {block_side: 2, block_push: N(4), block_distance: 1}
gm_judges: |
  Where the block goes, and when it explodes.
uses: [Casting Spells, Unopposed Checks, Spells Against Armor and Shields]
text: |
  A solid cube, {block_side} meters wide, appears in a space next to you. You can have only one at a time.

  - **If the space is taken,** its occupant loses {block_damage} hearts and is shoved to the nearest square on
    the far side of the block from you.
  - **To push it,** roll [[Physical]] [[Power]] at {block_push}. It slides up to {block_distance} meters per
    success.
  - **It explodes** when attacked, or when you use the cane again, which costs no MP. Everyone but you within
    {radius} meters of it takes {damage} hearts of fire damage.
examples:
  - title: A block dropped on a Deku Scrub
    story: |
      The block costs the Scrub {displaced} hearts as it appears, and {damage} hearts more when it explodes.
    run: cast
    illustration: yes
    given:
      pool: 4k3
      dice: [5, 3, 2, 1]
      target: Deku Scrub
    expect:
      passed: yes
      displaced: 1/4
      damage: 1
