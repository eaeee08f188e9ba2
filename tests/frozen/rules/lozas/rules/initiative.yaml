# yaml-language-server: $schema=../../../schemas/lozas/rules.json
name: Initiative
keywords: [group initiative, which side goes first, d6 initiative]
summary: |
  Each side rolls a d6 every round, and the winners all act first.
section: The post on combat
uses: [Actions]
text: |
  As in original D&D, each side rolls a d6: one chosen player for the party, and the GM for the monsters. The
  winning side acts as a group, and then the other. Then roll again.

  A side that ends the round especially well or badly placed should get a small bonus or penalty from the GM.
examples:
  - title: Holding the high ground
    story: |
      The party rolls {party_roll}, with a bonus of {party} for its position. The monsters roll {monsters_roll},
      so the {first} goes first.
    run: initiative
    illustration: yes
    given: {party: 1, party_roll: 4, monsters_roll: 4}
    expect: {first: party}
