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
  The monster spends a round calling up more monsters. Its entry says how many (X) and of which kind (Y). The
  authors' example is Queen Gohma.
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
