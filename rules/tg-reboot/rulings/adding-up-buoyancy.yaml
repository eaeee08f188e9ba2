# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Adding Up Buoyancy
summary: |
  Does a Goron's or Zora's buoyancy add to its gear's, or replace it? We add them.
about: [Buoyancy]
status: open
problem: |
  Cloth does not encumber, so two rows fit it. And a Goron's or Zora's figure might either replace the modifiers
  for gear or add to them.
options:
  - name: added
    text: |
      Add the race's figure to the gear's.
  - name: race alone
    text: |
      A Goron or a Zora uses its own figure, whatever it wears or carries.
    changes:
      - entry: Buoyancy
        rewords:
          - was: "Add up the rows for your armor, your weapon and your race."
            now: A Goron or a Zora uses its race's row alone. Anyone else adds up the rows for their armor and weapon.
why: |
  The row for cloth is the more specific. The text does not settle the races.
text: |
  Either way, cloth uses its own row.
examples:
  - title: An armored Goron
    story: |
      A {race} in encumbering armor has a buoyancy of {buoyancy}.
    run: buoyancy
    given: {armor: encumbering, race: Goron}
    expect: {buoyancy: -6}
  - title: A Goron is a Goron
    story: |
      The same {race} has a buoyancy of {buoyancy}.
    run: buoyancy
    readings: {Adding Up Buoyancy: race alone}
    given: {armor: encumbering, race: Goron}
    expect: {buoyancy: -5}
