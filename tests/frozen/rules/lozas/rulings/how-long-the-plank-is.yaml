# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: How Long the Plank Is
summary: |
  How long is a conjured plank before any crafting? We say {Conjure Plank.length} feet, as the spell does.
about: [Conjure Plank, Spell Crafting]
status: settled
problem: |
  The original's example of crafting stretches the plank from 10 feet to 12. The spell itself makes it
  {Conjure Plank.length} feet long to begin with.
options:
  - name: as the spell says
    text: |
      The plank is {Conjure Plank.length} feet long. The example still shows how small a change should be: a
      couple of feet.
  - name: as the example says
    text: |
      The plank is {changes.1.length} feet long, and crafting can stretch it.
    changes:
      - {entry: Conjure Plank, length: 10}
why: |
  The spell's own entry is the more specific, and it was written after the post on crafting.
examples:
  - title: Long enough already
    story: |
      Asking for {length} feet gains {gained}.
    run: crafting
    illustration: yes
    given: {wisdom: 15, slots: 2, spell: Conjure Plank, length: 12, roll: 5}
    expect: {gained: 0}
  - title: Stretched to fit
    story: |
      Asking for {length} feet gains {gained}.
    run: crafting
    illustration: yes
    readings: {How Long the Plank Is: as the example says}
    given: {wisdom: 15, slots: 2, spell: Conjure Plank, length: 12, roll: 5}
    expect: {gained: 2}
