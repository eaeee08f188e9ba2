# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: What Counts as a Successful Defense
summary: |
  When has a defense succeeded, for Guard and Attack or a Reflective shield? We say when the attack is left with
  no successes.
about: [Guard and Attack, Reflective]
status: open
problem: |
  When has a defense succeeded? [[Guard and Attack]] and a [[Reflective]] shield both wait for that, but a
  defender can win some dice and still be hurt.
options:
  - name: no successes
    text: |
      The attack must be left with no successes.
  - name: more dice won
    text: |
      The defender must win more dice than the attacker, and may still be hurt.
    changes:
      - entry: Guard and Attack
        effects:
          - {allows: Attack, of: self, after: defending, if: {guard: shield, lead: 1}}
        rewords:
          - {was: stops an attack completely, now: wins more dice than the attack}
      - entry: Reflective
        effects:
          - {allows: Reflective, of: self, after: defending, if: {guard: shield, attack: spell, lead: 1}}
        rewords:
          - {was: Stop a magical attack completely, now: Win more dice than a magical attack}
why: |
  Until then the attack is a hit. The other reading is more generous.
examples:
  - title: Nearly stopped
    story: |
      The knight wins more dice, but the axe scores {successes} success. She cannot strike back.
    run: attack
    illustration: yes
    given:
      defender:
        virtues: {courage: 2}
        attributes: {physical: 2}
        skills: {shield: 3}
        techniques: [Guard and Attack]
        equipment: [Iron Shield]
      guard: shield
      weapon: Axe
      attack: [5, 4, 4]
      defense: [6, 4, 3]
    expect: {successes: 1, follow_up: none}
  - title: Stopped well enough
    story: |
      The knight wins more dice, but the axe scores {successes} success. She may {follow_up} at once.
    run: attack
    illustration: yes
    readings: {What Counts as a Successful Defense: more dice won}
    given:
      defender:
        virtues: {courage: 2}
        attributes: {physical: 2}
        skills: {shield: 3}
        techniques: [Guard and Attack]
        equipment: [Iron Shield]
      guard: shield
      weapon: Axe
      attack: [5, 4, 4]
      defense: [6, 4, 3]
    expect: {successes: 1, follow_up: [Attack]}
  - title: A spell stopped well enough
    story: |
      A {shield} wins more dice than a {spell}, which still scores {successes} success. Its bearer may send it back.
    run: spell-attack
    illustration: yes
    readings: {What Counts as a Successful Defense: more dice won}
    given: {spell: Blast, shield: Mirror Shield, attack: [5, 4, 4], defense: [6, 4, 3]}
    expect: {successes: 1, follow_up: [Reflective]}
  - title: A level score reflects nothing
    run: spell-attack
    illustration: yes
    readings: {What Counts as a Successful Defense: more dice won}
    given: {spell: Blast, shield: Mirror Shield, attack: [5, 4], defense: [6, 3]}
    expect: {successes: 1, follow_up: none}
  - title: A level score opens no counterstroke
    run: attack
    illustration: yes
    readings: {What Counts as a Successful Defense: more dice won}
    given:
      defender: {attributes: {physical: 2}, virtues: {courage: 2}, techniques: [Guard and Attack], equipment: [Iron Shield]}
      guard: shield
      weapon: Axe
      attack: [5, 4]
      defense: [6, 3]
    expect: {successes: 1, follow_up: none}
