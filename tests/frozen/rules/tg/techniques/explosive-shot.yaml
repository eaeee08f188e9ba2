# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Explosive Shot
aliases: [Bomb Arrow]
keywords: [exploding arrow, attach a bomb to an arrow, explosive arrow]
summary: |
  Fire a shot that explodes like a bomb where it lands.
section: Ranged Techniques
group: Ranged
type: active
action: single
xp: 3
mp: 5
instead_of_mp: |
  Use up one [[Bomb]].
requires: [Ranged 2, Magic 3]
if: {skill: Ranged}
rests_on: {instead_of_mp: Paying for Explosive Shot}
modifiers:
  - {to: mp cost, times: 0, when: rigging a bomb, ruling: Paying for Explosive Shot}
effects:
  - {increments: 1, weapon: Bomb, per: success}
uses: [Bomb, Explosive]
text: |
  Rig your shot with a charge, real or magical. After it lands, it blows up for a [[Bomb]]'s damage. A real
  charge uses up a bomb, and a magical one is paid for in MP.
