# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Earthshaker Needs No Roll
summary: |
  Can foes resist Earthshaker? We say no: it always works on those who stand in reach.
about: [Earthshaker]
status: settled
problem: |
  It gives neither an attack roll nor a defense.
options:
  - name: automatic
    text: |
      Its effects are automatic.
  - name: group check
    text: |
      Roll your Heavy attack as a [[Group Opposed Checks|group check]], like other area attacks. It works on
      each foe who fails.
    changes:
      - entry: Earthshaker
        check: group
        rewords:
          - was: Nobody rolls.
            now: "Roll your Heavy attack as a [[Group Opposed Checks|group check]], and spare each enemy who does not fail it."
why: |
  It states them outright, where other techniques say what to roll.
examples:
  - title: Everyone falls
    story: |
      With no roll at all, a foe in reach is {inflicted}.
    run: use
    given: {using: Earthshaker, weapon: Great Mace}
    expect: {inflicted: [Prone]}
  - title: A foe keeps its feet
    story: |
      This foe's degree of failure is {failure}, so it stays up.
    run: use
    illustration: yes
    readings: {Earthshaker Needs No Roll: group check}
    given: {using: Earthshaker, weapon: Great Mace, dice: [6, 2], defense: [4, 3]}
    expect: {failure: 0, inflicted: none}
