# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Pike
keywords: [spear, polearm, trident]
summary: |
  A long two-handed spear that deals {damage} hearts for each success.
section: Melee
class: melee
skill: Melee
virtue: Courage
damage: 1/2
properties: [Piercing, Reach]
uses: [Attacks and Damage, Piercing, Reach]
text: |
  A spear long enough to strike a foe who is not next to you.
examples:
  - title: A beginner's attack
    story: |
      With Physical {attacker.attributes.physical}, Courage {attacker.virtues.courage} and Melee
      {attacker.skills.melee}, you roll {attack_pool}. Scoring {successes} successes, you deal {damage}
      hearts.
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {courage: 3}, attributes: {physical: 3}, skills: {melee: 1}}
      attack: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {attack_pool: 4k3, successes: 2, damage: 1, range: 2}
