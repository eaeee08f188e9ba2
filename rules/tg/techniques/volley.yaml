# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Volley
keywords: [rain of arrows, barrage, ranged area attack, arrow rain, arrow storm]
summary: |
  Rain missiles on a small area.
section: Ranged Techniques
group: Ranged
type: active
action: double
xp: 4
requires: [Ranged 5]
radius: 1
if: {skill: Ranged}
rests_on: {radius: Shapes of Cones and Volleys, check: Rolling for Area Techniques}
gm_judges: |
  How many of the spaces a large target fills, which multiplies its damage.
modifiers:
  - {to: range, times: 1/2, as: range_times}
uses: [Opposed Checks, Attacks and Damage]
text: |
  Spend 5 pieces of ammunition and pick a space no farther than {range_times} of your weapon's range. Your
  missiles fall on it, and on everything within {radius} spaces. [[rests on Shapes of Cones and Volleys]] Roll
  [[Ranged]] once; each target there makes its own defense roll against that.
  [[rests on Rolling for Area Techniques]]

  A target that fills several of the spaces defends just once, but multiply its damage by how many it fills.
examples:
  - title: A rain of arrows
    story: |
      A {weapon} can drop its volley up to {range} spaces away. One foe beneath it suffers {successes}
      successes, for {damage} hearts.
    run: attack
    illustration: yes
    given: {weapon: Bow, using: [Volley], attack: [6, 5, 2], defense: [4, 3, 3]}
    expect: {range: 20, radius: 1, successes: 2, damage: 1}
