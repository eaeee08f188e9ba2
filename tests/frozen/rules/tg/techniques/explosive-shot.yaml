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
effects:
  - {increments: 1, weapon: Bomb, per: success}
uses: [Bomb, Explosive]
text: |
  Rig your shot with a charge, real or magical. After it lands, it blows up for a [[Bomb]]'s damage. A real
  charge uses up a bomb; a magical one costs the MP of the spell that you rig.
