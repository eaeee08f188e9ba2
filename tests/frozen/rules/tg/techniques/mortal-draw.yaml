# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Mortal Draw
keywords: [quick draw, iaido, draw and attack, hidden skill, attack with a sheathed sword]
summary: |
  Draw and strike in one action, at {bonus} and for {extra_damage} heart more a success.
section: Melee Techniques
group: Melee
type: active
action: single
xp: 4
requires: [Melee 4]
needs: |
  You had no weapon drawn last turn.
modifiers:
  - {to: attack pool, add: +2k0, as: bonus}
  - {to: increment, add: 1/4, as: extra_damage}
if: {skill: [Melee, Heavy]}
uses: [Attacks and Damage]
text: |
  In one action, draw a weapon and strike with it. The attack gains {bonus}, and its increment rises by
  {extra_damage} heart.
