# yaml-language-server: $schema=../../../schemas/tg/abilities.json
name: Shell
keywords: [carapace, monster shield, reflects]
summary: |
  It can defend as a hero does with a shield, and can reflect magic.
taken_from: GM Resources
shield: Mirror Shield
rests_on: {shield: How Much a Shell Stops}
uses: [Shield Defense, Reflective]
text: |
  The monster can use [[Shield Defense]] just as a player does, and that includes
  [[Reflective|reflecting]] an attack.
examples:
  - title: Drawn into its shell
    story: |
      A {weapon} scores {successes} successes, and the shell lets {damage} hearts through.
    run: attack
    illustration: yes
    given:
      weapon: Sword
      defender: {name: A giant snail, defense: 2k2, abilities: Shell}
      guard: shield
      attack: [6, 5]
      defense: [4, 3]
    expect: {defense_pool: 2k2, successes: 2, damage: 3/4}
  - title: A spell bounces off
    story: |
      The shell turns a {using} aside, and may send it back.
    run: use
    illustration: yes
    given:
      using: Blast
      target: {name: A giant snail, defense: 2k2, abilities: Shell}
      guard: shield
      dice: [4, 3]
      defense: [6, 5]
    expect: {damage: 0, follow_up: [Reflective]}
