# yaml-language-server: $schema=../../../schemas/lozas/rules.json
name: Spell Crafting
aliases: [Spellcraft]
keywords: [modify a spell, change a spell, fizzle, tweak a spell]
summary: |
  With the GM's leave and a Wisdom check, a sage makes a small change to a spell for one casting.
section: The post on magic
uses: [Ability Checks, Casting Spells]
text: |
  As a [[The Sage|sage]], you can describe a small change to a spell that you know. You might make
  [[Conjure Plank]] a couple of feet longer, or have it appear at a chosen spot some 30 to 60 feet away.

  If the GM judges the change small enough, make a [[Wisdom]] [[Ability Checks|check]]. The GM should announce a
  bonus for an especially easy change, or a penalty for a hard one.

  - **Pass:** the spell does what you described.
  - **Fail:** it fizzles, and goes wrong or does nothing.

  Either way it spends a slot. If that was your last, you are drained and can cast no more.
  [[rests on Crafting Spends the Last Slot]] The change lasts for that casting only.
examples:
  - title: The plank that was long enough already
    story: |
      A sage with Wisdom {wisdom} crafts {spell} to be {length} feet long, as the original suggests, and rolls
      {roll}. It works, but the plank is {usual_length} feet long anyway, so she gains {gained} feet.
    run: crafting
    illustration: yes
    given: {wisdom: 16, slots: 4, spell: Conjure Plank, length: 12, roll: 10}
    expect: {works: yes, usual_length: 12, gained: 0, slots_left: 3}
  - title: Crafting with the last slot
    story: |
      Later she has {slots} slot left, and tries an easy change with a bonus of {modifier}. Her roll of {roll}
      passes, but she is drained.
    run: crafting
    illustration: yes
    given: {wisdom: 16, slots: 1, modifier: 2, roll: 18}
    expect: {works: yes, slots_left: 0, drained: yes}
