# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Crossbow
keywords: [bolts, reload]
summary: |
  Shoots bolts that deal {damage} hearts for each success, out to {range} spaces, but is slow to load.
section: Ranged
class: ranged
skill: Ranged
virtue: Wisdom
damage: 1
range: 40
properties: [Projectile, Heavy]
uses: [Attacks and Damage, Projectile, Heavy (ranged)]
text: |
  It hits harder than a [[Bow]], but you spend an action to [[Load]] each shot.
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
    expect: {attack_pool: 4k3, successes: 2, damage: 2, range: 40}
