# yaml-language-server: $schema=../../../schemas/tg/conditions.json
name: Frozen
keywords: [ice, encased in ice, frozen solid, shatter, immobile, thaw, break out of ice, turned to ice,
  get unfrozen]
summary: |
  Locked in ice, you cannot move; blades and points deal you {piercing_reduction} hearts less, and
  crushing and fire {blunt_extra} hearts more.
icon: snowflake
section: Special Conditions
modifiers:
  - {to: movement, times: 0}
  - to: damage taken
    reduce: 1/2
    if: {damage_type: [piercing, edged]}
    as: piercing_reduction
    ruling: Frozen Counts Once
  - to: damage taken
    add: 1
    if: {damage_type: [blunt, fire], attack: [melee, ranged, spell, song]}
    as: blunt_extra
    ruling: Blunt Is Crushing
gm_judges: |
  Which actions need movement.
uses: [Damage Types, Damage Reduction]
text: |
  Ice holds you fast and makes you brittle. You cannot move, or take any action that needs movement.

  - [[Piercing]] and [[Edged]] damage to you is [[Damage Reduction|reduced]] by {piercing_reduction} hearts
    for each attack. [[rests on Frozen Counts Once]]
  - A crushing or fire attack deals you {blunt_extra} hearts more in all. [[rests on Frozen Counts Once]]
    [[Blunt]] weapons are crushing. [[rests on Blunt Is Crushing]]
examples:
  - title: A blade skids off
    story: |
      A {weapon} scores {successes} successes on a frozen foe, and deals only {damage} hearts.
    run: attack
    illustration: yes
    given:
      weapon: Sword
      attack: [6, 5]
      defense: [4, 2]
      conditions: [Frozen]
    expect:
      successes: 2
      damage: 1/2
  - title: A hammer shatters
    story: |
      With the same dice, a {weapon} deals {damage} hearts.
    run: attack
    illustration: yes
    given:
      weapon: Mace
      attack: [6, 5]
      defense: [4, 2]
      conditions: [Frozen]
    expect:
      damage: 2 1/2
  - title: Rooted to the spot
    run: mass
    illustration: yes
    given: {race: Hylian, conditions: [Frozen]}
    expect: {movement: 0}
