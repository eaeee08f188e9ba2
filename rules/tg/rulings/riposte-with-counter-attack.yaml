# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Riposte With Counter Attack
summary: |
  Can one die strike back through both Riposte and Counter Attack? We count each die once.
about: [Riposte, Counter Attack]
status: open
problem: |
  Each turns a defender's successes into damage, so an unopposed die in a [[Parry]] fits both.
options:
  - name: once
    text: |
      A die deals damage once. In a Parry, Riposte already counts your unopposed dice, so Counter Attack adds
      nothing.
  - name: twice
    text: |
      Both techniques work in full, so each unopposed die in a Parry deals damage twice.
    changes:
      - entry: Riposte
        modifiers: []
        rewords:
          - {was: No die also counts, now: A die may also count}
why: |
  Neither technique mentions the other, and the game has no rule on stacking. Counting a die once is the more
  cautious reading.
examples:
  - title: Each die strikes back once
    story: |
      A fencer with both techniques wins every pair and has a die to spare. The attacker loses {counter_damage}
      hearts.
    run: attack
    illustration: yes
    given:
      weapon: Sword
      defender: {techniques: [Parry, Riposte, Counter Attack], equipment: [Rapier]}
      guard: parry
      attack: [3, 2]
      defense: "3k3: 6, 5, 4"
    expect: {counter_damage: 1 1/2}
  - title: The spare die strikes again
    story: |
      The same roll costs the attacker {counter_damage} hearts.
    run: attack
    illustration: yes
    readings: {Riposte With Counter Attack: twice}
    given:
      weapon: Sword
      defender: {techniques: [Parry, Riposte, Counter Attack], equipment: [Rapier]}
      guard: parry
      attack: [3, 2]
      defense: "3k3: 6, 5, 4"
    expect: {counter_damage: 2}
