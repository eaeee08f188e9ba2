# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Freeze
keywords: [cold spell, ice spell, chill, reduce speed, stop an enemy moving, freeze an enemy]
summary: |
  Deals {damage} hearts of ice damage and slows the target, freezing it if it can no longer move.
  [[rests on Freeze Hurts Once]]
flavor: |
  First their breath shows, and then their boots begin to creak.
section: Basic Magic
tier: basic
virtue: Wisdom
action: single
mp: 2
duration: instant
range: 20
target: one creature or object
check: opposed
opposed_by: defense
damage: 1/2
damage_type: ice
damage_dealt: once
effects:
  - {modifiers: [{to: movement, add: -2, per: success, as: movement_loss}], duration: 1 round}
  - {condition: Frozen, duration: 1 round, slowed_below: 0, as: freeze}
rests_on: {damage_dealt: Freeze Hurts Once}
uses: [Opposed Checks, Spells Against Armor and Shields, Frozen]
text: |
  Roll [[skill:Magic]] against the target's [[Defending|defense]]. A hit deals {damage} hearts of ice damage
  {damage_dealt}. [[rests on Freeze Hurts Once]] Each success takes {-movement_loss} off its Movement until
  your next turn begins. [[rests on Freeze Hurts Once]] A target with no Movement left is [[Frozen]] for
  {freeze_duration}.
examples:
  - title: A Goron ices over
    story: |
      Gorons are slow and hate the cold. This one takes {damage} hearts, and {successes} successes bring its
      Movement to {movement}, so it is {condition}.
    run: spell-attack
    illustration: yes
    given:
      attack: [6, 5, 1]
      defense: [4, 3, 2]
      target: Goron
    expect:
      successes: 2
      damage: 1
      movement: 0
      condition: Frozen
      rounds: 1
  - title: A Rito only slows
    story: |
      The same roll costs a Rito {damage} hearts and leaves it Movement {movement}.
    run: spell-attack
    illustration: yes
    given:
      attack: [6, 5, 1]
      defense: [4, 3, 2]
      target: Rito
    expect:
      damage: 1/2
      movement: 3
      condition: none
  - title: How long the slowing lasts
    run: spell-attack
    illustration: yes
    given: {attack: [6], defense: [2]}
    expect: {rounds: 1}
