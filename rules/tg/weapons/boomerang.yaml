# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Boomerang
keywords: [gale boomerang, fetch items, stun at range, does the boomerang come back, throw a boomerang]
summary: |
  Stuns, comes back and deals {damage} hearts for each success, out to {range} spaces.
section: Ranged
class: ranged
skill: Ranged
virtue: Courage
damage: 1/4
range: 20
properties: [Thrown, Special, Returning, Stunning]
differs:
  - field: range
    reason: |
      It is shaped to fly, which gives it extra range.
uses: [Attacks and Damage, Thrown, Returning, Stunning]
text: |
  Its shape carries it farther than other [[Thrown]] weapons.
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
