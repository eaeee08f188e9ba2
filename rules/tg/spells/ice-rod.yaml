# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Ice Rod
keywords: [ice wand, cold spell, freeze solid, ranged ice spell, ice staff, blizzard rod]
summary: |
  Deals {damage} hearts of ice damage and freezes the target for {duration}.
flavor: |
  Midwinter, kept on a stick. Wear gloves.
section: Advanced Magic
tier: advanced
virtue: Wisdom
action: single
mp: 4
duration: 1 round per 2 successes
range: 20
target: one creature or object
check: opposed
opposed_by: defense
damage: 3/4
damage_type: ice
damage_dealt: once
effects:
  - {condition: Frozen}
uses: [Opposed Checks, Spells Against Armor and Shields, Frozen]
text: |
  Roll [[skill:Magic]] against the target's [[Defending|defense]]. Any hit deals {damage} hearts of ice
  damage, however many successes it has. The target is also [[Frozen]] for {duration}.
examples:
  - title: An odd success is wasted
    story: |
      With {successes} successes, the foe takes {damage} hearts and is {condition} for {rounds} rounds.
    run: spell-attack
    illustration: yes
    given:
      attack: [6, 5, 4, 2]
      defense: [5, 3, 3, 2]
    expect:
      successes: 3
      damage: 3/4
      condition: Frozen
      rounds: 1
