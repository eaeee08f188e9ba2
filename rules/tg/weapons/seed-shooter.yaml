# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Seed Shooter
keywords: [ricochet, bounce a shot]
summary: |
  Shoots ricocheting seeds that deal {damage} hearts for each success, out to {range} spaces.
section: Ranged
class: ranged
skill: Ranged
virtue: Wisdom
damage: 1/4
range: 20
properties: [Special, Projectile, Light]
gm_judges: |
  Which surfaces a seed bounces off.
uses: [Attacks and Damage, Projectile, Light (ranged)]
text: |
  A seed bounces off any surface that is hard and flat enough, such as a wall, and flies on until it has gone
  {range} spaces. [[Load|Loading]] it is free. [[rests on Loading a Slingshot]]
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
    expect: {attack_pool: 4k3, successes: 2, damage: 1/2, range: 20}
