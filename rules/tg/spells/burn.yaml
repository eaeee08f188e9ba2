# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Burn
keywords: [ignite, set on fire, fire spell, damage over time, put out flames]
summary: |
  Deals {damage} hearts of fire damage per success and sets the target alight.
flavor: |
  Every apprentice learns it for lighting candles, and every apprentice has owned other curtains.
section: Basic Magic
tier: basic
virtue: Power
action: single
mp: 2
duration: instant
range: 20
target: one creature or object
check: opposed
opposed_by: defense
damage: 1/4
damage_type: fire
damage_dealt: per success
effects:
  - {condition: Burning, after: damage}
uses: [Opposed Checks, Spells Against Armor and Shields, Burning]
text: |
  Roll [[skill:Magic]] against the target's [[Defending|defense]]. Each success deals {damage} hearts of fire
  damage, and a target that is hurt starts [[Burning]].

  Until the fire is out, it loses {Burning.damage} hearts to fire as each of its turns begins. Smothering the
  flames takes {Burning.actions_to_end} actions in all, which the victim and anyone next to it can share.
examples:
  - title: Dry wood
    story: |
      A Korok is made of kindling, so {successes} successes cost it {damage} hearts and leave it {condition}.
    run: spell-attack
    illustration: yes
    given:
      attack: [6, 5, 4]
      defense: [5, 3]
      target: Korok
    expect:
      successes: 3
      damage: 1 1/2
      condition: Burning
