# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Great Sword
aliases: [Biggoron's Sword, Biggoron Sword, Greatsword]
keywords: [two-handed sword, claymore, giant's knife, great fairy's sword, big sword, zweihander, biggoron]
summary: |
  A huge blade that deals {damage} hearts for each success and needs an action to recover.
section: Heavy
class: melee
skill: Heavy
virtue: Power
damage: 1 1/2
properties: [Edged, Heavy]
uses: [Attacks and Damage, Edged, Heavy (melee)]
text: |
  An oversized sword, such as Biggoron's. After each swing you must [[Recover]].
examples:
  - title: A beginner's attack
    story: |
      With Physical {attacker.attributes.physical}, Power {attacker.virtues.power} and Heavy
      {attacker.skills.heavy}, you roll {attack_pool}. Scoring {successes} successes, you deal {damage}
      hearts.
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {power: 3}, attributes: {physical: 3}, skills: {heavy: 1}}
      attack: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {attack_pool: 4k3, successes: 2, damage: 3}
