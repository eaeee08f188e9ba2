# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Deku Nut
aliases: [Deku Nuts]
keywords: [flash bomb, stun grenade]
summary: |
  Deals no damage, but stuns in a small blast out to {range} spaces.
section: Ranged
class: ranged
skill: Ranged
virtue: Wisdom
damage: 0
range: 5
properties: [Thrown, Light, Stunning]
blast: 1
rests_on: {blast: The Deku Nut's Blast}
uses: [Attacks and Damage, Thrown, Light (ranged), Stunning]
text: |
  Its flash covers everything within {blast} spaces of the target. Roll for it as for an [[Explosive]] weapon.
  [[rests on The Deku Nut's Blast]]
examples:
  - title: A beginner's attack
    story: |
      With Physical {attacker.attributes.physical}, Wisdom {attacker.virtues.wisdom} and Ranged
      {attacker.skills.ranged}, you roll {attack_pool}. You deal {damage} hearts, but leave the target
      {inflicted}.
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {wisdom: 3}, attributes: {physical: 3}, skills: {ranged: 1}}
      attack: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {attack_pool: 4k3, successes: 2, damage: 0, range: 5, inflicted: [Stunned]}
  - title: All flash
    story: |
      Light and Stunning each lower the increment, which leaves {damage} hearts, with a range of {range}
      spaces.
    run: weapon
    expect:
      damage: 0
      range: 5
