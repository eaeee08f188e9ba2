# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Bombchu
aliases: [Bombchus]
keywords: [mouse bomb, moving bomb]
summary: |
  A running bomb that travels up to {range} spaces and deals {damage} hearts for each success.
section: Ranged
class: ranged
skill: Ranged
virtue: Power
damage: 1 1/2
range: 10
properties: [Special, Explosive]
differs:
  - field: range
    reason: |
      It is set down to run, not shot or thrown, so this is how far it travels.
gm_judges: |
  How fast it runs, and what sets it off. [[rests on How a Bombchu Runs]]
rests_on: {range: How a Bombchu Runs}
uses: [Attacks and Damage, Explosive, Group Opposed Checks]
text: |
  Set it down and it runs for up to {range} spaces. The blast covers everything within {Explosive.blast}
  spaces of the target.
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
    expect: {attack_pool: 4k3, successes: 2, damage: 3, range: 10}
