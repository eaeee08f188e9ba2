# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Counter Attack
aliases: [Counterattack]
keywords: [damage while defending, hit back, spare defense dice, attack back when I defend, retaliate]
summary: |
  Your unopposed dice in an active defense damage the attacker.
section: Melee Techniques
group: Melee
type: passive
xp: 5
requires: [Melee 4, Wisdom 3]
effects:
  - {increments: 1, per: spare die, after: defending, if: {guard: active}}
uses: [Active Defense, Opposed Checks]
text: |
  When you roll an [[Active Defense]], each of your unopposed successes hurts the attacker, just as it would
  in an [[action:Attack]].
