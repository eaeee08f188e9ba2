# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Dual Shot
keywords: [shoot twice, double shot, two arrows, rapid fire, two ranged attacks, multishot]
summary: |
  Make two ranged attacks in one action, each at a penalty.
section: Ranged Techniques
group: Ranged
type: active
action: single
xp: 3
requires: [Ranged 4]
needs: |
  A ranged weapon that takes no action to [[Load|reload]].
if: {skill: Ranged}
unless: {property: Heavy (ranged)}
modifiers:
  - {to: attacks, add: 1}
  - {to: attack pool, add: -2k1, as: penalty}
uses: [Attacks and Damage, Load]
text: |
  One action gives you two attacks with the weapon, both at -2k1.
