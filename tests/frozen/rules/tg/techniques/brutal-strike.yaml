# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Brutal Strike
keywords: [push an enemy with a heavy weapon, knock away]
summary: |
  A Heavy attack that knocks the target back.
section: Heavy Techniques
group: Heavy
type: active
action: single
xp: 2
requires: [Heavy 3]
if: {skill: Heavy}
effects:
  - {push: 1, as: knockback}
uses: [Forced Movement, Using Heavy Techniques]
text: |
  Attack as usual with a [[skill:Heavy]] weapon, and drive the enemy away from you with [[property:Knockback]]
  1.
