# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Reinforced Armor Is Slower
summary: |
  Does the extra Mass of Reinforced armor slow you? We say yes, as any armor's Mass does.
about: [Reinforced, Iron Knuckle Full Suit]
status: settled
problem: |
  [[Reinforced]] adds Mass and says nothing of Movement.
options:
  - name: slower
    text: |
      Movement falls by {Reinforced.mass} more, on top of what the armor's class takes.
  - name: only heavier
    text: |
      It adds Mass, and costs no more Movement than other armor of its class.
    changes:
      - entry: Reinforced
        modifiers: [{to: movement, add: 1}]
        rewords:
          - {was: which costs as much Movement, now: which costs no Movement}
      - entry: Iron Knuckle Full Suit
        rewords:
          - {was: which slows you by as much again, now: which slows you no further}
why: |
  The armor rules treat lost Movement as the result of added Mass.
examples:
  - title: A slow suit
    story: |
      A {race} in an {armor} has Mass {mass} and Movement {movement}.
    run: mass
    given: {race: Hylian, armor: Iron Knuckle Full Suit}
    expect: {mass: 7, movement: 3}
  - title: No slower than plate
    story: |
      The same {race} has Mass {mass} and Movement {movement}.
    run: mass
    readings: {Reinforced Armor Is Slower: only heavier}
    given: {race: Hylian, armor: Iron Knuckle Full Suit}
    expect: {mass: 7, movement: 4}
