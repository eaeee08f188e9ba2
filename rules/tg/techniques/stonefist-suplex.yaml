# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Stonefist Suplex
keywords: [wrestling throw, body slam, goron throw]
summary: |
  Slam an enemy of no greater Mass to the ground, for {damage} heart a success.
section: Racial Techniques
group: Racial
type: active
action: double
xp: 6
requires: [Goron Might]
damage: 1
weapon: Brawl
unless: {foe: heavier}
modifiers:
  - {to: attack pool, add: +0k1, per: mass heavier, every: 2, as: bonus}
effects:
  - {condition: Prone, ruling: Pushes and Throws Need a Hit}
uses: [Brawl, Mass, Prone]
text: |
  Attack [[Brawl|unarmed]], with an increment of {damage} heart. The enemy's [[Mass]] must be no more than
  yours, and for every {bonus_every} points by which it is less, you gain {bonus}.

  You may set the target down in any space next to you. Once the attack is resolved, it is [[Prone]].
examples:
  - title: No contest
    story: |
      A {attacker.race} far outweighs a {target}, and so rolls {attack_pool}. With [[Goron Might]], his
      {successes} successes deal {damage} hearts and leave it {inflicted}.
    run: attack
    illustration: yes
    given:
      attacker:
        race: Goron
        virtues: {power: 3}
        attributes: {physical: 4}
        skills: {melee: 3}
        techniques: [Brawler, Goron Might, Stonefist Suplex]
      target: Deku Scrub
      using: [Stonefist Suplex]
      attack: [6, 5, 3, 2, 1, 1]
      defense: [4, 3, 3, 2, 2, 1]
    expect: {attack_pool: 6k6, increment: 1 1/4, successes: 2, damage: 2 1/2, inflicted: [Prone]}
