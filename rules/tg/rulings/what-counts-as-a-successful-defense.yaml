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
      - entry: Reflective
        effects:
          - {allows: Reflective, of: self, after: defending, if: {guard: shield, attack: spell, lead: 1}}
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
