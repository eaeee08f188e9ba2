# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Whether a Keese Is Flying
summary: |
  Does a Keese have the Flying ability? Not by its own row, so a sword can hit it.
about: ["monster:Keese", "ability:Flying"]
status: open
problem: |
  Does a [[monster:Keese]] have [[ability:Flying]]? That ability names the Keese as its example, but the
  Keese's own row lists only [[ability:Flyby Attack]].
options:
  - name: as its row
    text: |
      It has only what its row lists, so any attack can hit it.
  - name: flying
    text: |
      It has both abilities, so only a ranged attack can hit it unless it is swooping.
    changes:
      - {entry: "monster:Keese", abilities: [Flyby Attack, Flying]}
why: |
  A Flyby Attack ends on the ground, which is where a hero with a sword gets a chance at it.
examples:
  - title: Swatted
    run: attack
    illustration: yes
    given: {weapon: Sword, defender: Keese, attack: [6, 2, 1], defense: [5, 4, 3]}
    expect: {damage: 1/2}
  - title: Out of the sword's reach
    run: attack
    illustration: yes
    readings: {Whether a Keese Is Flying: flying}
    given: {weapon: Sword, defender: Keese, attack: [6, 2, 1], defense: [5, 4, 3]}
    expect: {damage: 0}
