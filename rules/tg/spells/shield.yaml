# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Shield
aliases: [Shield Spell]
keywords: [magic armor, barrier, ward, protect an ally, damage reduction spell]
summary: |
  Takes {reduction} hearts off the damage that one creature suffers, on top of its armor.
flavor: |
  The air around you thickens, and takes your side.
section: Basic Magic
tier: basic
virtue: Wisdom
action: single
mp: 2
duration: sustained
range: 5
target: one creature
check: unopposed
difficulty: 3(2)
effects:
  - {modifiers: [{to: damage taken, reduce: 1/2, as: reduction}]}
uses: [Casting Spells, Sustained Spells, Damage Reduction]
text: |
  While you [[Sustained Spells|sustain]] the spell, its target has {reduction} hearts of
  [[Damage Reduction|damage reduction]], added to any from armor. Because it is magical, it also works
  [[Spells Against Armor and Shields|against spells]].
examples:
  - title: Warding the front line
    story: |
      The caster passes {entry.difficulty}, and each attack on the ally deals {reduction} hearts less.
    run: cast
    illustration: yes
    given:
      pool: 4k3
      dice: [5, 3, 2, 1]
    expect:
      passed: yes
      reduction: 1/2
