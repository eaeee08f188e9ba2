name: Light (ranged)
keywords: [concealed weapon, quick draw, small ranged weapon]
summary: |
  Easy to hide and free to draw, but with less range and a smaller increment.
section: Ranged
applies_to: ranged
damage: -1/4
range_times: 1/2
text: |
  It is easy to hide and costs no action to draw. Multiply the range by {range_times}. The increment changes
  by {damage} hearts.
