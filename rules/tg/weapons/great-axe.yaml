# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Great Axe
aliases: [Greataxe]
keywords: [iron knuckle's axe, two-handed axe]
summary: |
  A huge axe that deals {damage} hearts for each success but weakens every defense.
section: Heavy
class: melee
skill: Heavy
virtue: Power
damage: 1 3/4
properties: [Edged, Unbalanced, Heavy]
uses: [Attacks and Damage, Edged, Unbalanced, Heavy (melee)]
text: |
  An axe fit for an Iron Knuckle. After each swing you must [[Recover]].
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
    expect: {attack_pool: 4k3, successes: 2, damage: 3 1/2}
  - title: Bigger than the Iron Knuckle's
    story: |
      The original quotes a smaller figure for an Iron Knuckle's axe, but the listed weapon's properties come
      to {damage} hearts.
    run: weapon
    expect:
      damage: 1 3/4
