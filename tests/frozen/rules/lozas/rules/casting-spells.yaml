# yaml-language-server: $schema=../../../schemas/lozas/rules.json
name: Casting Spells
aliases: [Spell Slots]
keywords: [last spell of the day, out of spells, sage drained, how do spell slots work]
summary: |
  Each spell spends a slot, but a passed Wisdom check keeps the day's last one.
section: The post on magic
uses: [The Sage, Ability Checks, Potion of Magic]
text: |
  Each spell spends one of a [[The Sage|sage's]] daily slots. After casting with your last slot, make a [[Wisdom]]
  [[Ability Checks|check]].

  - **Pass:** you keep the slot, and can go on casting with it for as long as you keep passing.
  - **Fail:** you are **drained**, and cast no more that day.
examples:
  - title: Stretching the last slot
    story: |
      A sage of level {level} with Wisdom {wisdom} keeps casting. Her checks come up {rolls}, so she gets {worked}
      spells out before she is drained.
    run: casting-day
    illustration: yes
    given: {level: 1, wisdom: 15, events: [spell, spell, spell, spell, spell], rolls: [9, 15, 20]}
    expect: {worked: 4, slots: 0, drained: yes}
