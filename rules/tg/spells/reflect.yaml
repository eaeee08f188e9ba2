# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Reflect
aliases: [Reflect Spell]
keywords: [mirror my shield, bounce spells back, block magic with a shield, reflect magic]
summary: |
  Makes a shield Reflective for as long as you sustain it.
flavor: |
  Return to sender.
section: Advanced Magic
tier: advanced
category: defense
virtue: Wisdom
action: single
mp: 1
duration: sustained
range: 5
target: one shield
check: unopposed
difficulty: 3(2)
effects:
  - {modifiers: [{to: property, add: Reflective}]}
uses: [Casting Spells, Sustained Spells, Reflective]
text: |
  Choose a shield. While you [[Sustained Spells|sustain]] the spell it is [[Reflective]], and can turn back
  light and magic.
examples:
  - title: Iron like a mirror
    story: |
      Under this spell, an {shield} can meet a [[Blast]]. It leaves the bolt {successes} successes, and may
      send it back.
    run: attack
    illustration: yes
    given: {using: [Blast], shield: Iron Shield, defender_when: [Reflect], attack: [4, 3], defense: [5, 3]}
    expect: {successes: 0, follow_up: [Reflective]}
  - title: Casting it
    run: use
    illustration: yes
    given: {using: [Reflect], dice: [5, 2, 2]}
    expect: {passed: yes, mp: 1}
