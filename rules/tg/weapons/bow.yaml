# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Bow
keywords: [arrows, archery, hero's bow, fairy bow, how far can a bow shoot, bow and arrow, longbow, shortbow,
  bow range]
summary: |
  Shoots arrows that deal {damage} hearts for each success, out to {range} spaces.
section: Ranged
class: ranged
skill: Ranged
virtue: Wisdom
damage: 1/2
range: 40
properties: [Projectile]
uses: [Attacks and Damage, Projectile]
text: |
  [[Load|Loading]] it is a free action.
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
    expect: {attack_pool: 4k3, successes: 2, damage: 1, range: 40}
