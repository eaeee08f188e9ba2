# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Magic Arrows and Armor
summary: |
  Does armor stop a magic arrow, and how much of it is fire or ice? We say that armor counts, and only the
  spell's share has the element.
about: [Fire Arrow, Ice Arrow, Spells Against Armor and Shields]
status: open
problem: |
  These spells add fire or ice to a weapon's increment. Armor stops weapons but not spells, and nothing says
  which rule the mixture follows, or how much of it a weakness multiplies.
options:
  - name: the spell's share
    text: |
      A weakness or a [[Resistance]] to the element touches only what the spell added.
  - name: the whole arrow
    text: |
      The whole shot counts as fire or ice, so a weakness or a Resistance touches all of it.
    changes:
      - entry: Fire Arrow
        modifiers:
          - {to: increment, add: 1/2, if: {weapon: [Bow, Crossbow]}, as: damage}
          - {to: damage type, add: fire, if: {weapon: [Bow, Crossbow]}}
        rewords:
          - was: Armor still counts against the shot.
            now: "The whole shot counts as fire, and armor still counts against it."
      - entry: Ice Arrow
        modifiers:
          - {to: increment, add: 1/4, if: {weapon: [Bow, Crossbow]}, as: damage}
          - {to: damage type, add: ice, if: {weapon: [Bow, Crossbow]}}
        rewords:
          - was: Armor still counts against the shot.
            now: "The whole shot counts as ice, and armor still counts against it."
why: |
  The spell deals no damage of its own; it improves a missile. Only the added part is given an element.
text: |
  Either way, the shot is a weapon attack, so armor comes off its total.
examples:
  - title: Only the flame is doubled
    story: |
      A {spell} scores {successes} successes on a {target}, for {damage} hearts.
    run: magic-arrow
    illustration: yes
    given: {spell: Fire Arrow, weapon: Bow, attack: [6, 5], defense: [3, 2], target: Deku Scrub}
    expect: {damage: 3}
  - title: The whole arrow is doubled
    story: |
      The same shot deals {damage} hearts.
    run: magic-arrow
    illustration: yes
    readings: {Magic Arrows and Armor: the whole arrow}
    given: {spell: Fire Arrow, weapon: Bow, attack: [6, 5], defense: [3, 2], target: Deku Scrub}
    expect: {damage: 4}
  - title: A whole arrow of ice
    run: magic-arrow
    illustration: yes
    readings: {Magic Arrows and Armor: the whole arrow}
    given: {spell: Ice Arrow, weapon: Bow, attack: [6], defense: [2], target: Goron}
    expect: {damage: 1 1/2}
  - title: A sword is still only a sword
    run: attack
    illustration: yes
    readings: {Magic Arrows and Armor: the whole arrow}
    given:
      weapon: Sword
      when: [Fire Arrow, Ice Arrow]
      attack: [6]
      defense: [2]
      target: Goron
    expect: {damage: 1/2}
  - title: Nor does it burn
    run: attack
    illustration: yes
    readings: {Magic Arrows and Armor: the whole arrow}
    given: {weapon: Sword, when: [Fire Arrow], attack: [6], defense: [2], target: Korok}
    expect: {damage: 1/2}
