# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Bomb
aliases: [Bombs]
keywords: [grenade, bomb bag, throw a bomb, explosion, bomb flower, blow up a wall,
  how much damage does a bomb do, explosives, bomb blast radius]
summary: |
  A thrown explosive that deals {damage} hearts for each success, out to {range} spaces.
  [[rests on Short Throws]]
section: Ranged
class: ranged
skill: Ranged
virtue: Power
damage: 1 1/2
range: 5
properties: [Thrown, Explosive]
differs:
  - field: range
    reason: |
      Its own entry gives this range, though Thrown alone would allow more.
uses: [Attacks and Damage, Thrown, Explosive, Group Opposed Checks]
rests_on: {range: Short Throws}
text: |
  Light the fuse and throw. The blast covers everything within {Explosive.blast} spaces of the target.
examples:
  - title: A beginner's attack
    story: |
      With Physical {attacker.attributes.physical}, Power {attacker.virtues.power} and Ranged
      {attacker.skills.ranged}, you roll {attack_pool}. Scoring {successes} successes, you deal {damage}
      hearts.
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {power: 3}, attributes: {physical: 3}, skills: {ranged: 1}}
      attack: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {attack_pool: 4k3, successes: 2, damage: 3, range: 5}
  - title: Shorter than its properties allow
    story: |
      Its properties give {damage} hearts and a range of {range} spaces, yet it is listed at {entry.range}.
    run: weapon
    expect:
      damage: 1 1/2
      range: 10
  - title: Into a crowd
    story: |
      A bomb lands among several guards, so the thrower makes a group check. This guard fails by {failure},
      and loses {damage} hearts through his {armor}.
    run: group-check
    illustration: yes
    given:
      pool: 4k3
      dice: [6, 5, 4, 1]
      defense: [5, 2]
      armor: Chain Mail
    expect:
      threshold: 3
      failure: 2
      damage: 2 1/2
