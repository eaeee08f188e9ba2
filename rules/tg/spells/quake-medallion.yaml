# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Quake Medallion
aliases: [Quake]
keywords: [earthquake, tremor, aoe knockdown, break pots and walls, earthquake spell]
summary: |
  A tremor deals {damage} hearts per degree of failure to all on the ground within {radius} meters, and
  topples them.
flavor: |
  Knock once, and the mountain answers.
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
needs: |
  Solid footing.
check: group
opposed_by: {skill: Acrobatics, virtue: Wisdom}
damage: 1
damage_type: blunt
damage_dealt: per degree of failure
unless: {foe: airborne}
modifiers:
  - {to: attack pool, add: +1k1, when: under rock, as: rubble_bonus}
effects:
  - {condition: Prone, resisted_by: 3, as: resisting_successes}
gm_judges: |
  Who stands on your ground, and which things break.
uses: [Group Opposed Checks, Spells Against Armor and Shields, Prone]
text: |
  Roll [[skill:Magic]] as a [[Group Opposed Checks|group check]], with {rubble_bonus} in a cave, a stone hall
  or anywhere else that debris could fall from overhead. Every other creature within {radius} meters rolls
  [[Acrobatics]] ([[Wisdom]]). [[rests on The Caster Is Spared]]

  - Each takes {damage} hearts of crushing damage per degree of failure.
  - Each that scores fewer than {resisting_successes} successes falls [[Prone]].
  - The tremor misses anything in the air, or on a surface that is not joined to yours.
  - Pots, glass, weak walls and other breakables in the area shatter, if they stand on the same ground as you
    or are fixed to it.
examples:
  - title: Bringing the cave down
    story: |
      The rock overhead improves the caster's pool of {pool}. A Bokoblin takes {damage} hearts and is knocked
      {condition}.
    run: group-check
    illustration: yes
    given:
      pool: 5k4
      under_rock: yes
      dice: [6, 5, 4, 3, 3, 1]
      defense: [5, 3, 1]
    expect:
      threshold: 3
      failure: 3
      damage: 3
      condition: Prone
  - title: Under open sky, and kept on its feet
    run: group-check
    illustration: yes
    given: {pool: 5k4, dice: [6, 5, 4, 3, 1], defense: [5, 4, 3]}
    expect: {attack_pool: 5k4, damage: 1, condition: none}
