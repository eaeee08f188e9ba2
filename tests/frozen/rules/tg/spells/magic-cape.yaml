# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Magic Cape
keywords: [invisible, invisibility, incorporeal, walk through walls, ghost form, turn invisible,
  invisibility cloak, intangible, pass through walls]
summary: |
  Makes you undetectable and untouchable, and unable to touch anything, for {mp} MP a turn.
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
  While you [[Sustained Spells|sustain]] the spell you are a ghost: undetectable, invisible and incorporeal. No
  attack affects you and no solid object blocks your way. In return, you can do nothing to the physical world.
