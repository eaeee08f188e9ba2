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
extra_damage: 1/4
bonus: +2k0
uses: [Attacks and Damage]
text: |
  In one action, draw a weapon and strike with it. The attack gains {bonus}, and its increment rises by
  {extra_damage} heart.
