# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Exact Fractions
keywords: [rounding damage, eighth of a heart]
summary: |
  What if halving leaves an eighth of a heart? We keep it, and never round damage.
about: [Attacks and Damage, Damage Types, Goron, Twili, Song of Embers, Healing Potion]
status: open
problem: |
  Halving an odd number of quarter hearts leaves eighths, and no rule says how to round them.
options:
  - name: exact
    text: |
      Keep the exact fraction.
  - name: round up
    text: |
      Round damage and healing up to the next quarter heart, once everything else has been counted.
    changes:
      - entry: Attacks and Damage
        rewords:
          - was: The increment is the damage in
            now: Round the damage up to a quarter heart. The increment is the damage in
why: |
  Rounding either way would add a rule. A table that tracks only quarters must pick a direction.
examples:
  - title: A spark on a Goron
    story: |
      Fire worth {hit} hearts costs a {target} just {damage} hearts.
    run: damage
    illustration: yes
    given: {hit: 1/4, damage_type: fire, target: Goron}
    expect: {damage: 1/8}
  - title: Whole quarters only
    story: |
      Rounded up, the same spark costs the {target} {damage} hearts.
    run: damage
    illustration: yes
    readings: {Exact Fractions: round up}
    given: {hit: 1/4, damage_type: fire, target: Goron}
    expect: {damage: 1/4}
