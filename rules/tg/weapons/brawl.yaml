# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Brawl
aliases: [Unarmed, Unarmed Attack]
keywords: [punch, kick, fists, bare hands, no weapon, unarmed damage, fight without a weapon, unarmed strike]
summary: |
  Fighting unarmed deals {damage} hearts for each success.
section: Melee
class: melee
skill: Melee
virtue: Courage
damage: 1/4
properties: [Blunt, Light]
unarmed: yes
uses: [Attacks and Damage, Blunt, Light (melee)]
text: |
  Your unarmed attack. The [[Brawler]] technique improves it.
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
    expect: {attack_pool: 4k3, successes: 2, damage: 1/2}
