# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Chain Spell Counts Extra Targets
summary: |
  Does Chain Spell's limit count the first target? We say no: your Magic rank limits only the extra ones.
about: [Chain Spell]
status: open
problem: |
  The limit on targets may or may not include the spell's first one.
options:
  - name: extra targets
    text: |
      The limit counts only the extra targets, so you can reach one more creature than your Magic rank.
  - name: all targets
    text: |
      The limit counts the first target too, so you can reach as many creatures as your Magic rank.
    changes:
      - entry: Chain Spell
        most_less: 1
        rewords:
          - {was: You can add as many as, now: The first target and the extra ones together cannot outnumber}
why: |
  The sentence is about those, and [[Area Spell]] and [[Burst Spell]] also limit the thing that they charge
  for. This is an inference.
examples:
  - title: The first one is free
    story: |
      With Magic {magic}, a chained {spell} can reach {most_targets} creatures.
    run: spell-cost
    illustration: yes
    given: {spell: Heal, chain: 2, magic: 3}
    expect: {mp: 8, most_targets: 4}
  - title: The first one counts
    story: |
      The same caster can reach only {most_targets} creatures.
    run: spell-cost
    illustration: yes
    readings: {Chain Spell Counts Extra Targets: all targets}
    given: {spell: Heal, chain: 2, magic: 3}
    expect: {mp: 8, most_targets: 3}
