# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Fire Rod
keywords: [fire wand, fire bolt, ranged fire spell, set on fire, flame rod, fire staff]
summary: |
  A bolt of flame deals {damage} hearts per success and sets the target alight.
flavor: |
  Hold it by the end that is not glowing.
section: Advanced Magic
tier: advanced
virtue: Power
action: single
mp: 4
duration: instant
range: 20
target: one creature or object
check: opposed
opposed_by: defense
damage: 3/4
damage_type: fire
damage_dealt: per success
effects:
  - {condition: Burning, after: damage}
uses: [Opposed Checks, Spells Against Armor and Shields, Burning]
text: |
  Roll [[skill:Magic]] against the target's [[Defending|defense]]. Each success deals {damage} hearts of fire
  damage, and an enemy that is hurt starts [[Burning]].

  It then loses {Burning.damage} hearts a round until the fire is out. Smothering the flames takes
  {Burning.actions_to_end} actions in all, which the victim and anyone next to it can share.
examples:
  - title: A Goron barely notices
    story: |
      The bolt scores {successes} successes, but a Goron halves fire and takes {damage} hearts.
    run: spell-attack
    illustration: yes
    given:
      attack: [6, 5, 4]
      defense: [5, 4, 2]
      target: Goron
    expect:
      successes: 3
      damage: 1 1/8
      condition: Burning
