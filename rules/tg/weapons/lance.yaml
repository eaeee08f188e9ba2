# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Lance
keywords: [horseback, mounted weapon, joust, jousting]
summary: |
  A rider's weapon that deals {damage} hearts for each success.
section: Melee
class: melee
skill: Melee
virtue: Courage
damage: 3/4
properties: [Piercing, Unbalanced]
gm_judges: |
  Mounts, and the extra damage on a charge. [[rests on Mounts Have No Rules]]
uses: [Attacks and Damage, Piercing, Unbalanced]
text: |
  You can use it only while mounted. It deals extra damage on a [[action:Charge|charge]], but the amount is
  never given. [[rests on Mounts Have No Rules]]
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
    expect: {attack_pool: 4k3, successes: 2, damage: 1 1/2}
