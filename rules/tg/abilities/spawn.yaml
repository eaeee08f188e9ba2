# yaml-language-server: $schema=../../../schemas/tg/abilities.json
name: Spawn
keywords: [summon, lay eggs, minions, reinforcements, gohma]
summary: |
  It spends a round to bring out more monsters.
taken_from: GM Resources
action: double
rests_on: {action: Spawning Takes Both Actions}
effects:
  - {spawns: Y, per: X, of: self}
text: |
  A monster lists this with a number, X, and another monster, Y. It spends a round to make X of Y. The authors'
  example is Queen Gohma.
examples:
  - title: Out of the nest
    story: |
      The nest stirs, and out come {spawned}.
    run: use
    illustration: yes
    given:
      user: {name: A nest, abilities: [{name: Spawn, number: 3, monster: Keese}]}
      using: Spawn
    expect: {spawned: [Keese, Keese, Keese]}
