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
  It is easy to hide and costs no action to draw. Its listed range is already cut to {range_times}, and its
  listed increment includes a change of {damage} hearts.
