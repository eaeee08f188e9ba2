# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Darunia's Might
keywords: [skip recovery, attack twice with a heavy weapon]
summary: |
  Swing a Heavy weapon again without recovering, at a penalty.
section: Heavy Techniques
group: Heavy
type: passive
xp: 7
requires: [Power 5, Heavy 5]
modifiers:
  - {to: attacks, add: 1, if: {skill: Heavy}, when: unrecovered}
  - {to: attack pool, add: -1k1, if: {skill: Heavy}, when: unrecovered, as: penalty}
uses: [Recover, Attacks and Damage]
text: |
  You can swing a [[skill:Heavy]] weapon again without stopping to [[Recover]], though that attack takes
  {penalty}. Recover as usual, and your next swing has no penalty.
examples:
  - title: No pause for breath
    story: |
      A champion with Physical {attacker.attributes.physical}, Power {attacker.virtues.power} and Heavy
      {attacker.skills.heavy} swings again without recovering, and rolls {attack_pool}.
    run: attack
    illustration: yes
    given:
      attacker:
        virtues: {power: 5}
        attributes: {physical: 5}
        skills: {heavy: 5}
        techniques: [Darunia's Might]
      weapon: Great Mace
      when: [unrecovered]
      attack: [6, 5, 4, 3, 2, 1]
      defense: [6, 5, 3, 3, 2, 1]
    expect: {attack_pool: 7k6, attacks: 1}
  - title: No penalty after recovering
    run: attack
    illustration: yes
    given:
      attacker: {techniques: [Darunia's Might]}
      weapon: Great Mace
      attack: [6]
      defense: [2]
    expect: {attack_pool: 1k1, attacks: 1}
  - title: No penalty to a punch
    run: attack
    illustration: yes
    given:
      attacker: {techniques: [Darunia's Might]}
      when: [unrecovered]
      attack: [6]
      defense: [2]
    expect: {attack_pool: 1k1, attacks: 1}
