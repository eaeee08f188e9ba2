# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Forced Movement
aliases: [Knockback]
keywords: [knockback, knock back, push, pushed, how far is it knocked back, pushback, thrown back,
  how far does knockback push, knockback distance, sent flying, pushed into a wall, knock an enemy back,
  blown back, knock back a heavier enemy, how far do they fly, shoved back, resist being pushed]
summary: |
  A push gains a space for each Mass category that the target is lighter than the pusher, and loses one for
  each that it is heavier.
section: Mass Categories
uses: [Mass, Knockback]
text: |
  When [[Knockback]], a [[Shove]] or another effect moves a creature, compare its [[Mass]] category with that
  of whoever moves it:

  - For each category that the target is **lighter**, add a space.
  - For each category that it is **heavier**, take off a space.

  For this purpose, anyone in [[Wearing Heavy Armor|heavy armor]] counts as
  {game.armor_classes.heavy.forced_movement_shift} category heavier.

  Being moved this way provokes no [[Opportunity Attacks|opportunity attacks]].
examples:
  - title: Equal weights
    story: |
      A {source} hits another {target} with Knockback {rating}, and moves him {spaces} spaces.
    run: knockback
    given:
      rating: 1
      source: Hylian
      target: Hylian
    expect:
      spaces: 1
  - title: A lighter target
    story: |
      The same blow sends a {target} {spaces} spaces.
    run: knockback
    given:
      rating: 1
      source: Hylian
      target: Deku Scrub
    expect:
      spaces: 2
  - title: A heavier target
    story: |
      It does not budge a {target}.
    run: knockback
    given:
      rating: 1
      source: Hylian
      target: Goron
    expect:
      spaces: 0
  - title: Heavy against light
    story: |
      From a {source}, the same attack sends a {target} {spaces} spaces.
    run: knockback
    given:
      rating: 1
      source: Goron
      target: Deku Scrub
    expect:
      spaces: 3
