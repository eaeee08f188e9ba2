# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Damage per Die Won
keywords: [net successes, margin of success, do defender successes cancel]
summary: |
  Do the defender's successes cancel the attacker's? We say no: every die that the attacker wins deals damage.
about: [Attacks and Damage, "action:Attack"]
status: settled
problem: |
  Two passages give an increment for each success "over" the defender, which sounds like the difference
  between their totals. The [[action:Attack|Attack]] action gives one for each success.
options:
  - name: each die
    text: |
      Each die that the attacker wins deals an increment. Pairs that the defender wins deal nothing and cancel
      nothing.
  - name: net
    text: |
      Take the defender's successes off the attacker's, and deal an increment for each one left. An attacker who
      is not ahead misses.
    changes:
      - entry: Attacks and Damage
        rewords:
          - {was: Each die that you win deals, now: Each die that you win beyond the defender's deals}
          - was: Each success deals the weapon's
            now: Take off a success for each pair that the target won. Each one that is left deals the weapon's
      - entry: "action:Attack"
        rewords:
          - was: one damage increment for each success
            now: one damage increment for each success that you lead by
          - {was: Every success deals, now: Every success beyond the defender's deals}
why: |
  The action is the more specific rule. In the original's example, too, Kiln out-rolls a keese and avoids only
  some of the damage.
examples:
  - title: Every die won counts
    story: |
      A {weapon} wins {successes} pairs and loses the other, for {damage} hearts.
    run: attack
    illustration: yes
    given: {weapon: Pike, attack: [6, 4, 3], defense: [5, 5, 1]}
    expect: {successes: 2, damage: 1}
  - title: Only the lead counts
    story: |
      The defender's pair cancels a success, so the same roll deals {damage} hearts.
    run: attack
    illustration: yes
    readings: {Damage per Die Won: net}
    given: {weapon: Pike, attack: [6, 4, 3], defense: [5, 5, 1]}
    expect: {damage: 1/2}
