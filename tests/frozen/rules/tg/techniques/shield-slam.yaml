# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Shield Slam
keywords: [push with a shield, knock down with a shield]
summary: |
  From a standstill, knock an enemy back and down with your shield.
section: Shield Techniques
group: Shield
type: active
action: double
xp: 3
requires: [Shield Attack]
roll: {skill: Shield, virtue: Courage}
opposed_by: defense
scoring: outscore
if: {you: carrying a shield}
effects:
  - {push: 2, condition: Prone, as: knockback}
uses: [Opposed Checks, Forced Movement, Prone]
text: |
  From a standstill, throw your whole weight behind your shield. Roll [[skill:Shield]] against an enemy's
  defense. Get more successes than it does, and it takes [[property:Knockback]] 2 and falls [[Prone]]. The
  slam does no damage.
