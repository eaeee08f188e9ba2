# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Armor Comes Off the Total
keywords: [armor per hit or per success]
summary: |
  Subtract armor once from an attack's whole damage, not from each increment.
about: [Damage Reduction, Attacks and Damage, Wearing Armor]
status: settled
problem: |
  The introduction has armor lower the damage increment, so that it would count once for every success. The
  combat rules take it from the attack's total.
reading: |
  Multiply the increment by the successes, then subtract armor once.
options:
  - name: once
    text: |
      Multiply the increment by the successes, then subtract armor once.
  - name: each increment
    text: |
      Subtract armor once for every success. A shield still counts once, and a hit still deals at least
      {game.least_damage} heart in all.
why: |
  The combat rules are later and fuller, and the original's example of Kiln and the moblin follows them.
examples:
  - title: Leather counts once
    story: |
      A {weapon} scores {successes} successes against {armor}, and deals {damage} hearts.
    run: attack
    illustration: yes
    given: {weapon: Pike, attack: [6, 5, 4], defense: [3, 2, 1], armor: Leather}
    expect: {successes: 3, damage: 1 1/4}
  - title: Leather counts every time
    story: |
      The same {successes} successes deal only {damage} hearts.
    run: attack
    illustration: yes
    readings: {Armor Comes Off the Total: each increment}
    given: {weapon: Pike, attack: [6, 5, 4], defense: [3, 2, 1], armor: Leather}
    expect: {successes: 3, damage: 3/4}
