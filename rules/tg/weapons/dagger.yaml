# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Dagger
aliases: [Knife]
keywords: [dirk, concealed weapon]
summary: |
  A small blade, easy to hide, that deals {damage} hearts for each success.
section: Melee
class: melee
skill: Melee
virtue: Wisdom
damage: 1/4
properties: [Piercing, Light]
uses: [Attacks and Damage, Piercing, Light (melee)]
text: |
  A knife for close work. To throw one, see [[Throwing Knife]].
examples:
  - title: A beginner's attack
    story: |
      With Physical {attacker.attributes.physical}, Wisdom {attacker.virtues.wisdom} and Melee
      {attacker.skills.melee}, you roll {attack_pool}. Scoring {successes} successes, you deal {damage}
      hearts.
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {wisdom: 3}, attributes: {physical: 3}, skills: {melee: 1}}
      attack: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {attack_pool: 4k3, successes: 2, damage: 1/2}
  - title: A small blade
    story: |
      Being Light, a knife deals only {damage} hearts for each success.
    run: weapon
    expect:
      damage: 1/4
