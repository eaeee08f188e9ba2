# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: Ties Have No Rule
summary: |
  Who wins a tied maneuver or a tied initiative roll? The GM decides, or you can take our suggestion.
about: [Battle Maneuvers, Initiative]
status: open
problem: |
  Both rolls are opposed, and neither says what happens when the totals are equal.
options:
  - name: the GM decides
    text: |
      The GM decides. The calculators report a tie, and give it its own share of the odds.
  - name: target or party
    suggestion: yes
    text: |
      A tied maneuver fails, and the party goes first on tied initiative.
    changes:
      - entry: Battle Maneuvers
        rewords:
          - {was: The higher total wins., now: "The higher total wins, and on a tie the maneuver fails."}
      - entry: Initiative
        rewords:
          - {was: and then the other., now: and then the other. The party wins a tie.}
why: |
  The text offers no basis, and leaves such gaps to the GM.
examples:
  - title: Neither gives way
    story: |
      The totals are level, and the GM decides.
    run: maneuver
    illustration: yes
    given: {attacker_roll: 11, target_roll: 11}
    expect: {winner: tie}
  - title: The target holds
    story: |
      The same rolls go to the {winner}.
    run: maneuver
    illustration: yes
    readings: {Ties Have No Rule: target or party}
    given: {attacker_roll: 11, target_roll: 11}
    expect: {winner: target}
