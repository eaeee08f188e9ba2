# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: Potions Cannot Overfill
summary: |
  Can a potion take a sage past the day's full slots? We say no, but it does cure a drained sage.
about: [Potion of Magic]
status: open
problem: |
  A sage who has spent few slots could end up with more than a day's worth. And a drained sage is said to be
  done for the day, potion or not.
options:
  - name: capped
    text: |
      Slots stop at the daily total.
  - name: overfill
    text: |
      A potion always gives its full share, even past the daily total.
    changes:
      - {entry: Potion of Magic, rewords: [{was: up to the daily total, now: even past the daily total}]}
why: |
  A potion is said to restore, and it is the stated cure for everyone else's drain. This is an inference, and a
  thin one.
text: |
  Either way, a drained sage who drinks a potion can cast again.
examples:
  - title: Drunk too soon
    story: |
      A sage of level {level} casts one spell and drinks, and has {slots} slots.
    run: casting-day
    illustration: yes
    given: {level: 3, wisdom: 15, events: [spell, potion]}
    expect: {slots: 6}
  - title: Brimming over
    story: |
      The same sage has {slots} slots.
    run: casting-day
    illustration: yes
    readings: {Potions Cannot Overfill: overfill}
    given: {level: 3, wisdom: 15, events: [spell, potion]}
    expect: {slots: 8}
