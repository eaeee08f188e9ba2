# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Slowing a Zora
summary: |
  Does Coldblooded help an ice spell freeze a Zora? We say no: the spell's own slowing decides, and then what is
  left is halved.
about: [Zora, Freeze, Ice Arrow]
status: open
problem: |
  [[Freeze]] and [[Ice Arrow]] take Movement away, and their ice also halves a [[Zora]]'s. The order changes
  what is left, and whether the Zora is [[Frozen]].
options:
  - name: halve last
    text: |
      Take off the spell's loss, and see whether that freezes the Zora. Then halve the rest, rounding down.
  - name: halve first
    text: |
      Halve the Zora's Movement, take off the spell's loss, and only then see whether the Zora freezes. Any hit
      from an Ice Arrow is enough.
    changes:
      - entry: Zora
        part: Coldblooded
        modifiers: [{to: movement, times: 1/2, first: yes, as: movement_times}]
        rewords:
          - {was: comes off first, now: comes off what is left}
why: |
  Ice Arrow freezes a target only if its own slowing leaves less than half the Movement. If the halving came
  first, any hit from it would freeze a Zora.
examples:
  - title: Chilled but moving
    story: |
      An {spell} scores {successes} successes on a {target}, who is left with Movement {movement} but does not
      freeze.
    run: magic-arrow
    illustration: yes
    given:
      spell: Ice Arrow
      weapon: Bow
      attack: [6, 5]
      defense: [3, 2]
      target: Zora
    expect:
      movement: 2
      condition: none
  - title: Cold blood freezes sooner
    story: |
      The same shot leaves the {target} with Movement {movement}, and {condition}.
    run: magic-arrow
    illustration: yes
    readings: {Slowing a Zora: halve first}
    given: {spell: Ice Arrow, weapon: Bow, attack: [6, 5], defense: [3, 2], target: Zora}
    expect: {movement: 1, condition: Frozen}
