# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Charge Attack Mastery
keywords: [better charge, charge bonus]
summary: |
  Gain {bonus} on the attack or shove that ends a charge.
section: Melee Techniques
group: Melee
type: passive
xp: 2
requires: [Physical 3, Melee 3 or Heavy 3]
modifiers:
  - {to: attack pool, add: +1k0, when: charging, as: bonus}
uses: ["action:Charge", Shove]
text: |
  However your [[action:Charge]] ends, in an attack or a shove, roll it with {bonus}.
examples:
  - title: At full tilt
    story: |
      At the end of a charge, this fighter's {weapon} rolls {attack_pool}.
    run: attack
    illustration: yes
    given:
      attacker:
        race: Hylian
        virtues: {courage: 2}
        attributes: {physical: 3}
        skills: {melee: 3}
        techniques: [Charge Attack Mastery]
      weapon: Sword
      using: [Charge]
      attack: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {attack_pool: 6k3}
  - title: Nothing from a standstill
    run: attack
    illustration: yes
    given:
      attacker: {techniques: [Charge Attack Mastery]}
      attack: [6]
      defense: [2]
    expect: {attack_pool: 1k1}
