# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Fairy Form
aliases: [Fairy Spell]
keywords: [shrink, turn into a fairy, become tiny, fly spell, fit through a keyhole, shrink spell]
summary: |
  Shrinks a creature to a fairy's size and lets it fly at speed {fly_speed}.
flavor: |
  The world becomes enormous, and you develop strong feelings about bottles.
section: Advanced Magic
tier: advanced
category: transformation
virtue: Courage
action: single
mp: 2
duration: sustained
range: touch
target: one creature
check: unopposed
difficulty: 3(3)
effects:
  - {condition: Miniaturized}
  - {modifiers: [{to: fly, set: 6, as: fly_speed}]}
uses: [Casting Spells, Sustained Spells, Miniaturized]
text: |
  Cast this on yourself or on a creature that you touch. While you [[Sustained Spells|sustain]] the spell, the
  target is [[Miniaturized]] and flies at speed {fly_speed}.
examples:
  - title: Through the grate
    story: |
      The caster passes {entry.difficulty}, becomes {condition} and flits off at speed {fly_speed}.
    run: cast
    illustration: yes
    given:
      pool: 5k4
      dice: [6, 4, 3, 2, 1]
    expect:
      passed: yes
      condition: Miniaturized
      fly_speed: 6
