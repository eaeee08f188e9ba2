# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Magic Cape
keywords: [invisible, invisibility, incorporeal, walk through walls, ghost form, turn invisible,
  invisibility cloak, intangible, pass through walls]
summary: |
  Makes you undetectable and untouchable, and unable to touch anything, for {mp} MP a turn.
flavor: |
  A swirl of red cloth, and the room forgets that you were in it.
section: Advanced Magic
tier: advanced
category: enchantment
virtue: Wisdom
action: single
mp: 10
duration: sustained
range: personal
target: you
check: unopposed
difficulty: 4(2)
gm_judges: |
  What else a ghost can and cannot do.
effects:
  - {of: self, modifiers: [{to: damage taken, set: 0}, {to: damage dealt, times: 0}]}
uses: [Casting Spells, Sustained Spells]
text: |
  While you [[Sustained Spells|sustain]] the spell you are a ghost: undetectable, invisible and incorporeal.
  No attack affects you and no solid object blocks your way. In return, you can do nothing to the physical
  world.
examples:
  - title: Straight through
    story: |
      A {weapon} scores {successes} successes on the cape's wearer, and deals {damage} hearts.
    run: attack
    illustration: yes
    given: {weapon: Great Sword, defender_when: [Magic Cape], attack: [6, 5], defense: [4, 3]}
    expect: {successes: 2, damage: 0}
  - title: A ghost hurts nobody
    run: attack
    illustration: yes
    given: {weapon: Sword, when: [Magic Cape], attack: [6], defense: [2]}
    expect: {damage: 0}
  - title: Putting it on
    run: use
    illustration: yes
    given: {using: [Magic Cape], dice: [6, 4, 2, 2]}
    expect: {passed: yes, mp: 10}
