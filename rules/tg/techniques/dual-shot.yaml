# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Dual Shot
keywords: [shoot twice, double shot, two arrows, rapid fire, two ranged attacks, multishot]
summary: |
  Make {shots} ranged attacks in one action, each at a penalty.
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
  - {to: attacks, set: 2, as: shots}
  - {to: attack pool, add: -2k1, as: penalty}
uses: [Attacks and Damage, Load]
text: |
  One action gives you {shots} attacks with the weapon, each at {penalty}.
examples:
  - title: Arrows in quick succession
    story: |
      An archer looses {attacks} arrows with one action, and rolls {attack_pool} for each. This one deals
      {damage} hearts.
    run: attack
    illustration: yes
    given:
      attacker:
        virtues: {wisdom: 3}
        attributes: {physical: 4}
        skills: {ranged: 4}
        techniques: [Dual Shot]
      weapon: Bow
      using: [Dual Shot]
      attack: [6, 4, 3, 1]
      defense: [5, 4, 2, 2]
    expect: {attacks: 2, attack_pool: 4k4, damage: 1}
