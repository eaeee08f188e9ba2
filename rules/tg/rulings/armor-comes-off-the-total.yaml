# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Armor Comes Off the Total
keywords: [armor per hit or per success]
summary: |
  Does armor count once, or for every success? We take it off an attack's whole damage, once.
about: [Damage Reduction, Attacks and Damage, Wearing Armor]
status: open
problem: |
  The combat rules take armor off an attack's total. But the introduction has it lower the damage increment, so
  that it would count for every success. The GM Resources side with the introduction: their Armour tag lowers
  the increment too.
options:
  - name: once
    text: |
      Multiply the increment by the successes, then subtract armor once.
  - name: each increment
    text: |
      Subtract armor once for every success. A shield still counts once, and a hit still deals at least
      {game.least_damage} heart in all.
    changes:
      - entry: Attacks and Damage
        rewords:
          - {was: armor comes off the total, now: armor comes off each increment}
          - was: "**Take off the target's armor**, and its shield too"
            now: "**Take off the target's armor** for each success, and its shield once"
      - entry: Damage Reduction
        rewords:
          - {was: off each attack's total, now: off each increment of an attack}
          - was: subtract your armor's reduction.
            now: subtract your armor's reduction once for each success.
          - {was: subtract the shield's as well, now: "subtract the shield's as well, once"}
      - entry: Wearing Armor
        rewords:
          - {was: off every attack that hits you, now: off every increment that hits you}
      - entry: "tag:Armor"
        rewords:
          - {was: "instead, and we follow them", now: "instead, but this table takes it off each increment"}
why: |
  The combat rules are the fullest account, and the original's example of Kiln and the moblin follows them. Two
  other passages disagree, though, and we cannot tell which the authors wrote last.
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
