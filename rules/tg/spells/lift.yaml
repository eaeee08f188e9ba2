# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Lift
keywords: [jump spell, jump higher, jump farther, fly farther, cross a gap, levitate, roc's feather,
  roc's cape]
summary: |
  Adds {distance} meters per success to a creature's jumps and flights.
flavor: |
  All the joy of holding a Cucco over your head, with none of the pecking.
section: Basic Magic
tier: basic
virtue: Courage
action: single
mp: 1
duration: sustained
range: 10
target: one creature
check: unopposed
difficulty: N(4)
effects:
  - modifiers:
      - {to: jump, add: 1, per: success, as: distance}
      - {to: fly, add: 1, per: success, when: airborne}
      - {to: jump height, add: 1/2, per: success, as: height_share}
uses: [Casting Spells, Sustained Spells, Jumping]
text: |
  Roll [[skill:Magic]] at {difficulty}. While you [[Sustained Spells|sustain]] the spell, each success carries
  the target {distance} meters farther when it flies or [[Jumping|jumps]] across. A jump straight up gains
  {height_share} of that, rounded down.
examples:
  - title: Over the chasm
    story: |
      With {successes} successes, a friend can leap {meters} meters farther or {height} meters higher.
    run: cast
    illustration: yes
    given:
      pool: 4k3
      dice: [6, 5, 4, 1]
    expect:
      meters: 3
      height: 1
  - title: A Rito in flight
    run: creature
    illustration: yes
    given:
      creature: {race: Rito}
      when: [Lift 3, airborne]
    expect: {fly: 10}
  - title: It gives nobody wings
    run: creature
    illustration: yes
    given:
      creature: {race: Hylian}
      when: [Lift 3]
    expect: {jump: 4, fly: 0}
