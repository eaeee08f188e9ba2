# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Nayru's Love
keywords: [invincible, invulnerable, immune to damage, blue diamond barrier, invincibility,
  invulnerability spell, take no damage]
summary: |
  Makes one creature immune to damage for {duration}, during which you can spend no MP.
flavor: |
  Inside the blue light, the battle sounds like rain on somebody else's roof.
section: Advanced Magic
tier: advanced
category: defense
virtue: Wisdom
action: single
mp: 12
duration: 1 round per success
range: 5
target: one creature
check: unopposed
difficulty: N(4)
gm_judges: |
  Whether something that the caster tries draws on MP.
effects:
  - {modifiers: [{to: damage taken, set: 0}]}
uses: [Casting Spells, Unopposed Checks]
text: |
  Roll [[skill:Magic]] at {difficulty}: nothing can damage the target for {duration}. While it lasts, you can
  use nothing that draws on [[Hearts and Magic Points|MP]].
examples:
  - title: Safe for a while
    story: |
      With {successes} successes, the crystal holds for {rounds} rounds.
    run: cast
    illustration: yes
    given:
      pool: 6k5
      dice: [6, 5, 4, 3, 2, 2]
    expect:
      rounds: 3
  - title: Inside the crystal
    run: attack
    illustration: yes
    given: {weapon: Great Sword, defender_when: [Nayru's Love], attack: [6], defense: [2]}
    expect: {damage: 0}
