# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Foes With One Weapon
summary: |
  Does Dual Wield help against a foe with no weapon? We say yes: it helps against anyone who is not dual
  wielding.
about: [Dual Wield]
status: open
problem: |
  Does [[Dual Wield]] help against a foe who holds no weapon at all, such as a beast or a spellcaster? It
  speaks only of those who hold one.
options:
  - name: one or none
    text: |
      It helps against anyone who does not have a weapon in each hand.
  - name: exactly one
    text: |
      It helps only against a foe who holds a weapon. The calculators take a monster to hold none.
    changes:
      - entry: Dual Wield
        modifiers:
          - {to: defense pool, add: +0k1, unless: {foe: [dual wielding, unarmed]}, as: bonus}
          - {to: attack pool, add: +0k1, if: {skill: Melee}, unless: {foe: [dual wielding, unarmed, carrying a shield]}}
        rewords:
          - {was: at all counts as having one, now: at all gives you neither bonus}
why: |
  The bonus comes from having more blades than the foe.
examples:
  - title: Blades against fangs
    story: |
      Against a {defender}, this fighter attacks with {attack_pool}.
    run: attack
    illustration: yes
    given:
      attacker: {attributes: {physical: 4}, virtues: {courage: 2}, techniques: [Dual Wield]}
      defender: {name: snake, defense: 2k2}
      weapon: Sword
      when: dual wielding
      attack: [6, 5, 2, 1]
      defense: [4, 3]
    expect: {attack_pool: 4k3}
  - title: Nothing to outnumber
    story: |
      The same fighter attacks with only {attack_pool}.
    run: attack
    illustration: yes
    readings: {Foes With One Weapon: exactly one}
    given:
      attacker: {attributes: {physical: 4}, virtues: {courage: 2}, techniques: [Dual Wield]}
      defender: {name: snake, defense: 2k2}
      weapon: Sword
      when: dual wielding
      attack: [6, 5, 2, 1]
      defense: [4, 3]
    expect: {attack_pool: 4k2}
  - title: Blades against a blade
    story: |
      Against a foe who holds a Sword, the fighter still attacks with {attack_pool}.
    run: attack
    illustration: yes
    readings: {Foes With One Weapon: exactly one}
    given:
      attacker: {attributes: {physical: 4}, virtues: {courage: 2}, techniques: [Dual Wield]}
      defender: {equipment: [Sword]}
      weapon: Sword
      when: dual wielding
      attack: [6, 5, 2, 1]
      defense: [4]
    expect: {attack_pool: 4k3}
  - title: Turning a lone blade
    story: |
      The fighter defends against that foe with {defense_pool}.
    run: attack
    illustration: yes
    readings: {Foes With One Weapon: exactly one}
    given:
      attacker: {equipment: [Sword]}
      defender: {attributes: {physical: 4}, virtues: {courage: 2}, techniques: [Dual Wield]}
      defender_when: dual wielding
      attack: [4]
      defense: [6, 5, 2, 1]
    expect: {defense_pool: 4k3}
  - title: No blade to turn
    run: attack
    illustration: yes
    readings: {Foes With One Weapon: exactly one}
    given:
      attacker: {name: snake, attacks: {name: Bite, pool: 3k3, damage: 1/2}}
      defender: {attributes: {physical: 4}, virtues: {courage: 2}, techniques: [Dual Wield]}
      defender_when: dual wielding
      attack: [4, 3, 2]
      defense: [6, 5]
    expect: {defense_pool: 4k2}
  - title: Still nothing for a spell
    run: use
    illustration: yes
    readings: {Foes With One Weapon: exactly one}
    given:
      user: {attributes: {mental: 2}, techniques: [Dual Wield]}
      using: Burn
      target: {equipment: [Sword]}
      when: dual wielding
      dice: [6]
      defense: [2]
    expect: {attack_pool: 2k1}
