# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: One Mode per Check
summary: |
  Does the check that makes a guard Alarmed also spot the hider? We say no.
about: [Guard Modes, Alarmed]
status: settled
problem: |
  A passed check raises a guard's mode, and an Alarmed guard's passed check spots the hider. One check by an
  Alert guard might do both.
options:
  - name: next check
    text: |
      A guard must be Alarmed before rolling to spot anyone.
  - name: same check
    text: |
      An Alert guard who passes a check becomes Alarmed and spots the hider at once.
    changes:
      - entry: Guard Modes
        rewords:
          - {was: only an Alarmed guard can spot a hider, now: can spot a hider on the check that alarms them}
          - was: Only a guard who is already Alarmed spots
            now: A guard who is already Alert or Alarmed spots
      - entry: Alarmed
        rewords:
          - {was: a guard who is already Alarmed passes, now: a guard who is already Alert or Alarmed passes}
why: |
  The guard who made that check was still Alert. Otherwise Alert and Alarmed would spot equally soon.
examples:
  - title: A last chance to run
    story: |
      An {start} guard passes a check and is {mode}, but has not seen you yet.
    run: guard
    illustration: yes
    given: {start: Alert, events: [pass]}
    expect: {mode: Alarmed, spotted: no}
  - title: Seen at once
    story: |
      The same check spots you.
    run: guard
    illustration: yes
    readings: {One Mode per Check: same check}
    given: {start: Alert, events: [pass]}
    expect: {mode: Alarmed, spotted: yes}
