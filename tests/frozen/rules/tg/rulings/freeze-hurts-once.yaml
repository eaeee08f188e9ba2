# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Freeze Hurts Once
summary: |
  Does Freeze's damage grow with successes? We say that it hurts once, and only the slowing grows.
about: [Freeze]
status: open
problem: |
  One sentence gives both the damage and the slowing, and ends with "per success" over the defense. That could
  cover the damage too, and could mean dice won or the lead over the defender.
options:
  - name: once
    text: |
      Any hit deals {Freeze.damage} hearts, once. Each die won slows the target, as successes count in any
      attack.
  - name: each success
    text: |
      Each success deals {Freeze.damage} hearts as well as slowing the target.
    changes:
      - {entry: "spell:Freeze", damage_dealt: per success}
why: |
  [[Ice Rod]] is built the same way, and damage per success would put Freeze ahead of the costlier [[Blast]].
  This is an inference: the sentence itself allows either reading.
examples:
  - title: A single chill
    story: |
      The spell scores {successes} successes on a {target}, and deals {damage} hearts.
    run: spell-attack
    illustration: yes
    given: {spell: Freeze, attack: [6, 5, 1], defense: [4, 3, 2], target: Rito}
    expect: {successes: 2, damage: 1/2, movement: 3}
  - title: A chill for every success
    story: |
      The same {successes} successes deal {damage} hearts.
    run: spell-attack
    illustration: yes
    readings: {Freeze Hurts Once: each success}
    given: {spell: Freeze, attack: [6, 5, 1], defense: [4, 3, 2], target: Rito}
    expect: {successes: 2, damage: 1, movement: 3}
