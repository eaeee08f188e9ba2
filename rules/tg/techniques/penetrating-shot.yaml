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
  A ranged weapon that is [[Piercing]]. [[rests on No Ranged Weapon Is Piercing]]
if: {skill: Ranged}
rests_on: {if: No Ranged Weapon Is Piercing}
gm_judges: |
  Which ranged weapons count as Piercing, and whether the targets are in line.
  [[rests on No Ranged Weapon Is Piercing]]
modifiers:
  - {to: targets, set: 2, as: targets}
  - {to: attack pool, add: -0k1, when: at the second target, as: penalty}
  - {to: attack pool, add: -0k1, per: quarter heart pierced, when: at the second target, as: armor_penalty}
uses: [Attacks and Damage, Damage Reduction]
text: |
  Pick {targets} targets in a straight line from you, the farther still inside your maximum range. One attack
  roll serves for both. Against the second, it takes {penalty}. The first one's armor slows the shot further:
  take another {armor_penalty} for each 1/4 heart of its [[Damage Reduction|reduction]].
examples:
  - title: Through the mail
    story: |
      The first target wears [[Chain Mail]], so against the one behind it the archer is down to {attack_pool}.
      The number after the technique's name counts the quarter hearts of that armor.
    run: attack
    illustration: yes
    given:
      attacker:
        virtues: {wisdom: 4}
        attributes: {physical: 4}
        skills: {ranged: 3}
        techniques: [Penetrating Shot]
      weapon: Bow
      using: [Penetrating Shot 2]
      when: [at the second target]
      attack: [6, 5]
      defense: [4, 3]
    expect: {attack_pool: 6k2, targets: 2}
  - title: The first target meets the whole roll
    run: attack
    illustration: yes
    given: {weapon: Bow, using: [Penetrating Shot 2], attack: "6k5: 6, 5, 4, 2, 1", defense: [4, 3]}
    expect: {attack_pool: 6k5}
