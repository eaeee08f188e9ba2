# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Great Mace
aliases: [Megaton Hammer]
keywords: [skull hammer, maul, two-handed hammer, magic hammer, big hammer, sledgehammer, warhammer]
summary: |
  A huge hammer that deals {damage} hearts for each success but weakens every defense.
section: Heavy
class: melee
skill: Heavy
virtue: Power
damage: 1 3/4
properties: [Blunt, Unbalanced, Heavy]
uses: [Attacks and Damage, Blunt, Unbalanced, Heavy (melee)]
text: |
  An oversized bludgeon, such as the Megaton Hammer. After each swing you must [[Recover]].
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
