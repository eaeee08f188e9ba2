# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: How Alarm Spreads and Fades
summary: |
  How far does a neighbor's alarm raise a guard, and what does it reset to? We pass on the whole mode, and reset
  to the starting one.
about: [Guard Modes]
status: open
problem: |
  Modes spread between adjacent guards, but a Casual guard beside an Alarmed one might rise by one mode or by
  two. The rule also does not name the mode that guards reset to.
options:
  - name: whole
    text: |
      A guard takes on the neighbor's higher mode after one full turn.
  - name: one step
    text: |
      A guard rises by one mode for each full turn beside a neighbor whose mode is higher.
    changes:
      - entry: Guard Modes
        rewords:
          - was: takes on a neighbor's higher mode after one full turn
            now: rises by one mode for each full turn beside a neighbor whose mode is higher
why: |
  The rule speaks of the mode itself spreading, and lets the Sage choose where guards start.
text: |
  Either way, a guard wakes the next day in whatever mode the Sage started them in.
examples:
  - title: Panic spreads
    story: |
      After a turn beside an Alarmed guard, a {start} one is {mode}.
    run: guard
    illustration: yes
    given: {start: Casual, events: [beside Alarmed]}
    expect: {mode: Alarmed}
  - title: Unease spreads
    story: |
      After the same turn, the guard is only {mode}.
    run: guard
    illustration: yes
    readings: {How Alarm Spreads and Fades: one step}
    given: {start: Casual, events: [beside Alarmed]}
    expect: {mode: Alert}
