# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Slingshot
keywords: [sling, fairy slingshot, deku seeds, scattershot, catapult]
summary: |
  A pocket launcher that deals {damage} hearts for each success, out to {range} spaces.
section: Ranged
class: ranged
skill: Ranged
virtue: Courage
damage: 1/4
range: 20
properties: [Projectile, Light]
uses: [Attacks and Damage, Projectile, Light (ranged)]
text: |
  Small enough to hide, though it takes both hands to shoot. [[Load|Loading]] it is free.
  [[rests on Loading a Slingshot]]
examples:
  - title: A beginner's attack
    story: |
      With Physical {attacker.attributes.physical}, Courage {attacker.virtues.courage} and Ranged
      {attacker.skills.ranged}, you roll {attack_pool}. Scoring {successes} successes, you deal {damage}
      hearts.
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {courage: 3}, attributes: {physical: 3}, skills: {ranged: 1}}
      attack: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {attack_pool: 4k3, successes: 2, damage: 1/2, range: 20}
  - title: Range that cancels out
    story: |
      Projectile lengthens its range and Light shortens it again, to {range} spaces.
    run: weapon
    expect:
      damage: 1/4
      range: 20
