# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: A Monster's Damage and Armor
summary: |
  Is a monster's damage for each success, and does its armor work as a hero's? We say yes to both.
about: [Running Monsters]
status: open
problem: |
  Is a monster's damage dealt once or for each success, and how does its armor work? The table of monsters has
  a column for each, and our excerpts explain neither. The same page has an [[tag:Armor]] tag, which lowers the
  increment and not the total.
options:
  - name: as for heroes
    text: |
      Its damage is a [[Attacks and Damage|damage increment]], and its armor works as
      [[Damage Reduction|worn armor]] does.
  - name: damage once
    text: |
      Its damage is the whole of a hit, however many successes it scores. Its armor works as worn armor does.
    changes:
      - entry: Running Monsters
        rewords:
          - {was: the damage for each success, now: the damage of a whole hit}
  - name: armor as the tag
    text: |
      Its damage is an increment, and its armor comes off once for every success against it. A hit still deals at
      least {game.least_damage} heart in all.
    changes:
      - entry: Running Monsters
        rewords:
          - {was: comes off the damage as a hero's does, now: comes off once for each success against it}
why: |
  The main text already has a moblin deal its damage for each success. A monster's row gives its Mass and
  Speed as they stand.
text: |
  Whichever you choose, its damage has no type unless one is given. An attack with a range of one space is a melee
  attack, and any other is ranged. Its armor does not stop a spell, and changes neither Mass nor Movement.
examples:
  - title: A rock from across the pond
    story: |
      An {attacker} scores {successes} successes from up to {range} spaces away, for {damage} hearts.
    run: attack
    illustration: yes
    given: {attacker: Octorok, attack: [6, 5, 4], defense: [5, 4, 3]}
    expect: {successes: 3, range: 15, damage: 1 1/2}
  - title: One rock, one bruise
    story: |
      The same {successes} successes deal only {damage} hearts.
    run: attack
    illustration: yes
    readings: {A Monster's Damage and Armor: damage once}
    given: {attacker: Octorok, attack: [6, 5, 4], defense: [5, 4, 3]}
    expect: {successes: 3, damage: 1/2}
  - title: A hard shell counts once
    story: |
      A {weapon} scores {successes} successes on an armored beetle, and deals {damage} hearts.
    run: attack
    illustration: yes
    given: {weapon: Sword, defender: {name: A beetle, defense: 3k3, armor: 1/4}, attack: [6, 5, 4], defense: [3, 2, 1]}
    expect: {successes: 3, damage: 1 1/4}
  - title: A hard shell counts every time
    story: |
      The same {successes} successes deal only {damage} hearts.
    run: attack
    illustration: yes
    readings: {A Monster's Damage and Armor: armor as the tag}
    given: {weapon: Sword, defender: {name: A beetle, defense: 3k3, armor: 1/4}, attack: [6, 5, 4], defense: [3, 2, 1]}
    expect: {successes: 3, damage: 3/4}
