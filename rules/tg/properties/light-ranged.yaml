# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Light (ranged)
keywords: [concealed weapon, quick draw, small ranged weapon]
summary: |
  Easy to hide and free to draw, but with less range and a smaller increment.
section: Ranged
applies_to: ranged
damage: -1/4
range_times: 1/2
text: |
  It is easy to hide and costs no action to draw. In return, it has {range_times} of the range, and the
  increment is {-damage} hearts lower. The weapon's entry already counts both.
examples:
  - title: A small missile
    story: |
      Being Light and [[Thrown]], a {weapon} deals {damage} hearts a success and reaches {range} spaces.
    run: weapon
    illustration: yes
    given: {weapon: Throwing Knife}
    expect: {damage: 1/4, range: 5}
