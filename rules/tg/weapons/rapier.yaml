# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Rapier
keywords: [fencing, finesse weapon]
summary: |
  A fencer's blade that deals {damage} hearts for each success and helps your active defense.
section: Melee
class: melee
skill: Melee
virtue: Wisdom
damage: 1/2
properties: [Piercing, Balanced]
uses: [Attacks and Damage, Piercing, Balanced]
text: |
  A thrusting sword that keeps [[Wisdom]] where the [[Sword]] keeps [[Courage]].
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
