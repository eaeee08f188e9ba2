# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: A Sage With No Slots
summary: |
  What does a failed item check cost a sage who has no slots? We say that the sage is drained, like anyone else.
about: [Magic Items, Casting Spells]
status: open
problem: |
  A failed check for a magic item costs a sage a slot, and the rule does not cover a sage who has none.
options:
  - name: drained
    text: |
      That sage is drained. A drained sage, however it came about, cannot use items until a potion or
      {game.rest_hours} hours of rest.
  - name: no toll
    text: |
      An item can take only slots from a sage. One who has none left goes on using items freely.
    changes:
      - entry: Magic Items
        rewords:
          - was: "[[Casting Spells|spell slots]];"
            now: "[[Casting Spells|spell slots]], if any is left, and nothing else;"
why: |
  Otherwise an exhausted sage could use items forever, as no other class can. This is an inference, and a thin
  one.
text: |
  Either way, a rest gives back no slots: only a potion or a new day does.
examples:
  - title: Nothing left for the rod
    story: |
      A sage casts until drained, and then tries a magic item. Only {worked} of these uses work.
    run: casting-day
    illustration: yes
    given: {level: 1, wisdom: 12, events: [spell, spell, item], rolls: [20]}
    expect: {worked: 2}
  - title: The rod still fires
    story: |
      Now all {worked} uses work, even though the item's check fails too.
    run: casting-day
    illustration: yes
    readings: {A Sage With No Slots: no toll}
    given: {level: 1, wisdom: 12, events: [spell, spell, item], rolls: [20, 20]}
    expect: {worked: 3}
