# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: A Monster's Damage and Armor
summary: |
  Is a monster's damage for each success, and does its armor work as a hero's? Yes to both.
about: [Running Monsters]
status: open
problem: |
  Is a monster's damage dealt once or for each success, and how does its armor work? The table of monsters has
  a column for each, and our excerpts explain neither.
reading: |
  Its damage is a [[Attacks and Damage|damage increment]], with no damage type unless one is given. An attack
  with a range of one space is a melee attack, and any other is ranged. Its armor works as [[Damage
  Reduction|worn armor]] does, so it does not stop a spell, but it changes neither Mass nor Movement.
why: |
  The main text already has a moblin deal its damage for each success. A monster's row gives its Mass and
  Speed as they stand.
examples:
  - title: A rock from across the pond
    story: |
      An {attacker} scores {successes} successes from up to {range} spaces away, for {damage} hearts.
    run: attack
    illustration: yes
    given: {attacker: Octorok, attack: [6, 5, 4], defense: [5, 4, 3]}
    expect: {successes: 3, range: 15, damage: 1 1/2}
