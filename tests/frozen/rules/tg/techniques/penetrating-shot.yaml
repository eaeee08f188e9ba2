# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Penetrating Shot
keywords: [shoot through an enemy, hit two in a line, piercing arrow]
summary: |
  Shoot through one target and into another behind it.
section: Ranged Techniques
group: Ranged
type: active
action: single
xp: 3
requires: [Ranged 2]
needs: |
  A ranged weapon that is [[Piercing]].
if: {skill: Ranged}
gm_judges: |
  Which ranged weapons count as Piercing, and whether the targets are in line.
modifiers:
  - {to: attack pool, add: -0k1, when: at the second target, as: penalty}
  - {to: attack pool, add: -0k1, per: quarter heart pierced, when: at the second target, as: armor_penalty}
uses: [Attacks and Damage, Damage Reduction]
text: |
  Pick two targets in a straight line from you, the farther still inside your maximum range. One attack roll
  serves for both. Against the second it takes -0k1, and another -0k1 for each 1/4 heart of
  [[Damage Reduction|reduction]] that the first one's armor gives.
