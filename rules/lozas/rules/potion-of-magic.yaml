# yaml-language-server: $schema=../../../schemas/lozas/rules.json
name: Potion of Magic
keywords: [restore spell slots, recover from drain]
summary: |
  It ends a drain, and gives a sage back {game.potion_share} of the day's slots.
section: The post on magic
uses: [Casting Spells, Magic Items]
text: |
  A [[The Sage|sage]] who drinks one regains {game.potion_share} of their full day's
  [[Casting Spells|spell slots]], up to the daily total, and can cast again even if drained.
  [[rests on Potions Cannot Overfill]] Anyone else stops being [[Magic Items|drained]].
examples:
  - title: A second wind
    story: |
      A sage of level {level} casts {worked} spells, and then drinks a potion. She has {slots} slots again.
    run: casting-day
    illustration: yes
    given: {level: 3, wisdom: 15, events: [spell, spell, spell, spell, potion]}
    expect: {worked: 4, slots: 5}
