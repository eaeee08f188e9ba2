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
gm_judges: |
  How many of the spaces a large target fills, which multiplies its damage.
modifiers:
  - {to: range, times: 1/2}
uses: [Opposed Checks, Attacks and Damage]
rests_on: {check: Rolling for Area Techniques}
text: |
  Spend 5 pieces of ammunition and pick a space no farther than half your weapon's range. Your missiles cover
  an area of effect of 1 around it. Roll [[Ranged]] once; each target there makes its own defense roll against
  that.

  A target that fills several of the spaces defends just once, but multiply its damage by how many it fills.
