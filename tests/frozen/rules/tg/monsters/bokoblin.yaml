# yaml-language-server: $schema=../../../schemas/tg/monsters.json
name: Bokoblin
keywords: [goblin, grunt, basic enemy]
summary: |
  A scrawny Blin foot soldier, armed with a stick.
taken_from: GM Resources
threat: minimal
type: Blin
hearts: 2
mass: 4
movement: 6
defense: 3k3
attacks:
  - {name: Stick, pool: 3k3, damage: 1/2, range: 1}
text: |
  This is the foe. A player can also be of the [[lineage:Bokoblin|Bokoblin lineage]], which has other numbers.
examples:
  - title: A swing of the stick
    story: |
      A {attacker} scores {successes} successes on a hero in {armor}, who loses {damage} hearts.
    run: attack
    illustration: yes
    given: {attacker: Bokoblin, attack: [6, 4, 2], defense: [5, 4], armor: Leather}
    expect: {attack_pool: 3k3, successes: 2, damage: 3/4}
