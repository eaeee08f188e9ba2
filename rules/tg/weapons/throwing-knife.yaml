# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Throwing Knife
aliases: [Needle, Kunai]
keywords: [shuriken, darts, throwing star]
summary: |
  A small thrown blade that deals {damage} hearts for each success, out to {range} spaces.
section: Ranged
class: ranged
skill: Ranged
virtue: Wisdom
damage: 1/4
range: 5
properties: [Thrown, Light]
uses: [Attacks and Damage, Thrown, Light (ranged)]
text: |
  Needles, kunai and the like count as these.
examples:
  - title: A beginner's attack
    story: |
      With Physical {attacker.attributes.physical}, Wisdom {attacker.virtues.wisdom} and Ranged
      {attacker.skills.ranged}, you roll {attack_pool}. Scoring {successes} successes, you deal {damage}
      hearts.
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {wisdom: 3}, attributes: {physical: 3}, skills: {ranged: 1}}
      attack: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {attack_pool: 4k3, successes: 2, damage: 1/2, range: 5}
