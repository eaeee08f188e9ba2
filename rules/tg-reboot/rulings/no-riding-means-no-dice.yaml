# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: No Riding Means No Dice
summary: |
  What does a rider with no ranks in Riding roll? We say no dice at all.
about: [Mounted Combat]
status: settled
problem: |
  Dice are capped at your ranks in Riding, which leaves an untrained rider with none for any skill.
options:
  - name: no dice
    text: |
      That stands: no ranks, no dice.
  - name: one die
    text: |
      An untrained rider still rolls one die.
    changes:
      - entry: Mounted Combat
        rewords:
          - {was: you roll none, now: you still roll one}
          - was: more dice than your ranks in Riding
            now: "more dice than your ranks in Riding, or one if you have none"
why: |
  The cap is stated for every skill, with no exception or minimum.
examples:
  - title: Hanging on
    story: |
      An untrained rider rolls {rolled} of the usual {pool} dice.
    run: mounted
    illustration: yes
    given: {pool: 5, riding: 0}
    expect: {rolled: 0}
  - title: A wild swing
    story: |
      The same rider rolls {rolled}.
    run: mounted
    illustration: yes
    readings: {No Riding Means No Dice: one die}
    given: {pool: 5, riding: 0}
    expect: {rolled: 1}
