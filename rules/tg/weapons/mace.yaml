# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Mace
aliases: [Hammer, Pick]
keywords: [club, warhammer, bludgeon]
summary: |
  A one-handed bludgeon that deals {damage} hearts for each success and ignores some armor.
section: Melee
class: melee
skill: Melee
virtue: Power
damage: 3/4
properties: [Blunt, Unbalanced]
uses: [Attacks and Damage, Blunt, Unbalanced]
text: |
  A hammer or a pick counts as one too.
examples:
  - title: A beginner's attack
    story: |
      With Physical {attacker.attributes.physical}, Power {attacker.virtues.power} and Melee
      {attacker.skills.melee}, you roll {attack_pool}. Scoring {successes} successes, you deal {damage}
      hearts.
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {power: 3}, attributes: {physical: 3}, skills: {melee: 1}}
      attack: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {attack_pool: 4k3, successes: 2, damage: 1 1/2}
