# yaml-language-server: $schema=../../../schemas/lozas/rules.json
name: Magic Items
aliases: [Drained]
keywords: [rod of fire, cloak of invisibility, drain check, magic without being a sage,
  use a magic item without being a sage]
summary: |
  Anyone can use a magic item, and then checks Wisdom to avoid being drained.
section: The post on magic
uses: [Ability Checks, Potion of Magic]
text: |
  Anyone can use a magic item, such as a rod of fire or a cloak of invisibility. The item knows the spell and
  casts it, drawing on your own untrained energy. After each use, make a [[Wisdom]] [[Ability Checks|check]].
  As long as you keep passing, it costs you nothing. If you fail:

  - a [[The Sage|sage]] loses one of the day's [[Casting Spells|spell slots]];
  - anyone else is **drained**, until they drink a [[Potion of Magic]] or rest for {game.rest_hours} hours.
examples:
  - title: A soldier with a rod of fire
    story: |
      With Wisdom {wisdom}, he uses the rod until it drains him, drinks a potion and uses it again. His checks come
      up {rolls}, and the rod fires {worked} times.
    run: casting-day
    illustration: yes
    given: {level: 0, wisdom: 10, events: [item, item, item, potion, item], rolls: [4, 17, 10]}
    expect: {worked: 3, drained: no}
  - title: A sage with the same rod
    story: |
      A sage of level {level} fails her check with a roll of {rolls}. It costs her a slot, which leaves {slots}.
    run: casting-day
    illustration: yes
    given: {level: 2, wisdom: 15, events: [item], rolls: [22]}
    expect: {worked: 1, slots: 3, drained: no}
