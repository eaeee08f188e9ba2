# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Halberd
keywords: [polearm, glaive, naginata]
summary: |
  A long two-handed axe that deals {damage} hearts for each success.
section: Melee
class: melee
skill: Melee
virtue: Power
damage: 3/4
properties: [Edged, Unbalanced, Reach]
uses: [Attacks and Damage, Edged, Unbalanced, Reach]
text: |
  An [[Axe]] on a pole, which can strike a foe who is not next to you.
examples:
  - title: A beginner's attack
    story: |
      With Physical {attacker.attributes.physical}, Power {attacker.virtues.power} and Melee
      {attacker.skills.melee}, you roll {attack_pool}. Scoring {successes} successes, you deal {damage}
      hearts.
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {power: 3}, attributes: {physical: 3}, skills: {melee: 1}}
      attack: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {attack_pool: 4k3, successes: 2, damage: 1 1/2, range: 2}
