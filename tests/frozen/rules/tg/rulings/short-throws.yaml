# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Short Throws
summary: |
  How far can you throw a Bomb or a rock? We keep the listed range, though their properties would give more.
about: [Bomb, Thrown Item]
status: settled
problem: |
  Both are listed with a range of {Bomb.range}. The base range of {game.base_range}, cut by [[Thrown]], comes
  to twice that, and neither is marked Special.
options:
  - name: as listed
    text: |
      Use the listed range.
  - name: as any throw
    text: |
      Treat the list as a slip, and give both the range of any other Thrown weapon.
    changes:
      - {entry: Bomb, range: 10, without: differs}
      - {entry: Thrown Item, range: 10, without: differs}
why: |
  A weapon's own entry is more specific than the general formula.
examples:
  - title: A short lob
    story: |
      A {weapon} reaches {range} spaces.
    run: attack
    illustration: yes
    given: {weapon: Bomb, attack: [6], defense: [1]}
    expect: {range: 5}
  - title: A full throw
    story: |
      The same {weapon} reaches {range} spaces.
    run: attack
    illustration: yes
    readings: {Short Throws: as any throw}
    given: {weapon: Bomb, attack: [6], defense: [1]}
    expect: {range: 10}
