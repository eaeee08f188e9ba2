# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Curved Shot
keywords: [shoot around cover, bend an arrow, homing shot]
summary: |
  Steer a shot in flight to get past cover.
section: Ranged Techniques
group: Ranged
type: active
action: single
xp: 4
mp: 3
requires: [Ranged 3, Magic 2]
if: {skill: Ranged}
gm_judges: |
  Whether the missile can be bent around the cover.
uses: [Attacks and Damage]
text: |
  Shoot or throw one way, then bend the missile's flight with your mind. The target's cover does not protect
  it.
