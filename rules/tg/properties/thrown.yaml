# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Thrown
keywords: [throwing, throw a weapon, how far can I throw, throwing range, throw my weapon, throw my sword,
  throw a dagger]
summary: |
  Has {range_times} of the range, and does not provoke an attack from its target.
  [[rests on Throwing Does Not Provoke the Target]]
section: Ranged
applies_to: ranged
range_times: 1/2
uses: [Opportunity Attacks]
text: |
  It has {range_times} of the usual range, which the weapon's entry already counts unless it says otherwise.
  It uses ammunition unless it is [[Returning]]. A throw provokes [[Opportunity Attacks]] from the foes next
  to you, except any that you are throwing at. [[rests on Throwing Does Not Provoke the Target]]
examples:
  - title: A short throw
    story: |
      For a weapon that is only Thrown, the base range of {game.base_range} becomes {range} spaces.
    run: weapon
    illustration: yes
    given:
      weapon: {name: A javelin, class: ranged, properties: [Thrown]}
    expect: {range: 10}
