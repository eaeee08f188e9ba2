# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Staff
keywords: [quarterstaff, bo, stick, bo staff]
summary: |
  A two-handed pole that deals {damage} hearts for each success and helps your active defense.
section: Melee
class: melee
skill: Melee
virtue: Wisdom
damage: 1/2
properties: [Blunt, Balanced, Two-Handed]
uses: [Attacks and Damage, Blunt, Balanced, Two-Handed]
text: |
  A fighting staff, held in both hands.
examples:
  - title: A beginner's attack
    story: |
      With Physical {attacker.attributes.physical}, Wisdom {attacker.virtues.wisdom} and Melee
      {attacker.skills.melee}, you roll {attack_pool}. Scoring {successes} successes, you deal {damage}
      hearts.
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {wisdom: 3}, attributes: {physical: 3}, skills: {melee: 1}}
      attack: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {attack_pool: 4k3, successes: 2, damage: 1}
