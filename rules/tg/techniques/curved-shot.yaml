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
examples:
  - title: Around the pillar
    story: |
      For {mp} MP the arrow bends past the cover. The shot is otherwise as usual, and {successes} successes
      deal {damage} hearts.
    run: attack
    illustration: yes
    given: {weapon: Bow, using: [Curved Shot], attack: [6, 4], defense: [5, 2]}
    expect: {mp: 3, successes: 2, damage: 1}
