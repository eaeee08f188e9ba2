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
examples:
  - title: With the rim
    story: |
      A knight rolls {attack_pool} with her [[Iron Shield]], whose increment is {increment} hearts. She deals
      {damage} hearts.
    run: attack
    illustration: yes
    given:
      attacker:
        virtues: {courage: 3}
        attributes: {physical: 3}
        skills: {shield: 2}
        techniques: [Shield Attack]
        equipment: [Iron Shield]
      using: [Shield Attack]
      attack: [6, 5, 2, 1]
      defense: [4, 3, 3, 2]
    expect: {attack_pool: 4k4, increment: 1/4, damage: 1/2}
