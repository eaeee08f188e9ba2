# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Making Room to Intercept
summary: |
  Can an ally be too heavy for Intercept to move aside? We say no, whatever either of you weighs.
about: [Intercept]
status: open
problem: |
  Does [[Mass]] change how far [[Intercept]] pushes your ally? It does for other
  [[Forced Movement|forced movement]].
options:
  - name: any ally
    text: |
      It does not. The ally moves {Intercept.aside} spaces.
  - name: as any push
    text: |
      It does. A lighter ally flies farther, and a heavier one may not move at all. The GM then says where you
      stand.
    changes:
      - entry: Intercept
        effects:
          - {push: 1, as: aside}
        rewords:
          - {was: whatever their Mass, now: "which [[Forced Movement|Mass adjusts]]"}
why: |
  Otherwise a heavier ally would stay in the space that you must enter.
examples:
  - title: A step aside
    story: |
      A {user.race} moves a {target.race} {meters} spaces.
    run: use
    illustration: yes
    given: {user: {race: Hylian, techniques: [Intercept]}, using: Intercept, target: {race: Deku Scrub}}
    expect: {meters: 1}
  - title: Sent flying
    story: |
      The {target.race} is a category lighter, and so goes {spaces} spaces.
    run: use
    illustration: yes
    readings: {Making Room to Intercept: as any push}
    given: {user: {race: Hylian, techniques: [Intercept]}, using: Intercept, target: {race: Deku Scrub}}
    expect: {spaces: 2}
