# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Lunging Strike
aliases: [Lunge]
keywords: [extra reach, thrust, attack from farther away, stab from a distance]
summary: |
  Attack with a meter more reach, and defend a little worse until your next turn.
section: Melee Techniques
group: [Melee, Heavy]
type: active
action: single
xp: 2
requires: [Melee 1 or Heavy 1]
if: {skill: [Melee, Heavy]}
modifiers:
  - {to: range, add: 1, as: reach}
effects:
  - {of: self, after: any roll, duration: 1 round, modifiers: [{to: defense pool, add: -1k0, as: penalty}]}
uses: [Attacks and Damage, Defending]
text: |
  Attack as usual with a [[Melee]] or [[skill:Heavy]] weapon, but reach 1 meter farther. Until your next turn,
  you take -1k0 on every defense roll.
