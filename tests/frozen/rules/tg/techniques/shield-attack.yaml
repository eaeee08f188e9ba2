# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Shield Attack
keywords: [hit with a shield, shield as a weapon, shield damage]
summary: |
  Strike with your shield, using its reduction as the damage increment.
section: Shield Techniques
group: Shield
type: active
action: single
xp: 2
requires: [Melee 1, Shield 2]
roll: {skill: Shield, virtue: Courage}
opposed_by: defense
modifiers:
  - {to: increment, set: 1, per: shield}
if: {you: carrying a shield}
uses: [Attacks and Damage]
text: |
  Jab an enemy with your shield, rolling [[skill:Shield]] for the attack. Each success deals as many hearts as
  the shield's reduction.
