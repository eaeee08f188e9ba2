# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Low Blow Adds to Blunt
summary: |
  Does Low Blow ignore armor on top of what a Blunt fist ignores? We add the two up.
about: [Low Blow]
status: open
problem: |
  Does [[Low Blow]] replace the armor that an unarmed attack ignores for being [[Blunt]], or add to it?
options:
  - name: add up
    text: |
      They add up: {Low Blow.ignored} heart for the technique, and {Blunt.ignores_armor} for being Blunt.
  - name: in all
    text: |
      Low Blow ignores {Low Blow.ignored} heart of armor in all, Blunt or not.
    changes:
      - entry: Low Blow
        modifiers:
          - {to: armor ignored, add: 1/2, as: ignored}
          - {to: armor ignored, add: -1/4, if: {property: Blunt}}
        rewords:
          - {was: on top of what, now: including what}
why: |
  Neither mentions the other, and nothing in the game keeps bonuses from adding up.
examples:
  - title: Through the plate
    story: |
      A brawler scores {successes} successes on a foe in {armor}, for {damage} hearts.
    run: attack
    illustration: yes
    given:
      attacker: {techniques: [Brawler, Low Blow]}
      using: Low Blow
      attack: "2k2: 6, 5"
      defense: [2, 1]
      armor: Darknut Full Plate
    expect: {damage: 3/4}
  - title: The plate stops more
    story: |
      The same blow deals {damage} hearts.
    run: attack
    illustration: yes
    readings: {Low Blow Adds to Blunt: in all}
    given:
      attacker: {techniques: [Brawler, Low Blow]}
      using: Low Blow
      attack: "2k2: 6, 5"
      defense: [2, 1]
      armor: Darknut Full Plate
    expect: {damage: 1/2}
