# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Guard Modes
keywords: [raise the alarm, sentry, garrison, when does a guard spot me, suspicion, guard alert levels,
  how do guards react, patrol, guard notices me, alert the guards]
summary: |
  Guards go from Casual to Alert to Alarmed, and only an Alarmed guard can spot a hider.
  [[rests on One Mode per Check]]
section: Stealth
uses: [Stealth]
text: |
  A guard is [[Casual]], [[Alert]] or [[Alarmed]]. Passing a Perception check, or seeing plain signs of an
  intruder, moves the guard one mode up. Only a guard who is already Alarmed spots the hider by passing a
  check. [[rests on One Mode per Check]]

  Alarm is catching: a guard takes on a neighbor's higher mode after one full turn.
  [[rests on How Alarm Spreads and Fades]] Modes only rise, until they reset on the next day.

  The Sage may start guards in any mode, though a whole garrison is hard to keep Alarmed.
examples:
  - title: A slow realization
    story: |
      A {start} guard hears a footstep, and then finds an open door. He is now {mode}, but has not yet spotted
      anyone.
    run: guard
    illustration: yes
    given: {start: Casual, events: [pass, evidence]}
    expect: {mode: Alarmed, spotted: no}
  - title: The alarm spreads
    story: |
      His {start} comrade spends a turn beside him, becomes {mode}, and then passes a check of her own. The hider
      is spotted.
    run: guard
    illustration: yes
    given: {start: Casual, events: [beside Alarmed, pass]}
    expect: {mode: Alarmed, spotted: yes}
