# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Shield Bash
keywords: [stun with a shield, hit an enemy with my shield to stun]
summary: |
  Stun an enemy with your shield.
section: Shield Techniques
group: Shield
type: active
action: single
xp: 3
requires: [Shield Attack]
roll: {skill: Shield, virtue: Courage}
opposed_by: defense
scoring: outscore
if: {you: carrying a shield}
effects:
  - {condition: Stunned, ruling: A Stun Costs One Action}
uses: [Opposed Checks, Stunned]
text: |
  Ram an enemy to break its guard. Attack with a [[skill:Shield]] roll against whichever defense it has up,
  active or passive. Get more successes than it does and it is [[Stunned]] for 1 round. The bash does no
  damage.
