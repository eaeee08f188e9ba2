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
  Attack [[Brawl|unarmed]], with an increment of {damage} heart. The enemy cannot have more [[Mass]] than you.
  For every {bonus_every} points by which you outweigh it, gain {bonus}.

  If you hit, slam it down in any space next to you, where it lies [[Prone]].
  [[rests on Pushes and Throws Need a Hit]]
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
