# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: Half a Point of Push Damage
summary: |
  How do you round half a point of Push damage? We leave it as it is.
about: [Push]
status: open
problem: |
  An odd number of feet left over gives half a point of damage.
options:
  - name: exact
    text: |
      Keep the half point.
  - name: round down
    text: |
      Drop the half point.
    changes:
      - {entry: Push, rewords: [{was: Keep any half point, now: Drop any half point}]}
  - name: round up
    text: |
      Count the half point as a whole one.
    changes:
      - {entry: Push, rewords: [{was: Keep any half point, now: Count a half point as a whole one}]}
why: |
  The game has no rule on rounding.
examples:
  - title: Into a wall
    story: |
      With {room} feet behind it, the target takes {damage} damage.
    run: push
    illustration: yes
    given: {room: 3}
    expect: {damage: 3 1/2}
  - title: Rounded down
    story: |
      The same push deals {damage} damage.
    run: push
    illustration: yes
    readings: {Half a Point of Push Damage: round down}
    given: {room: 3}
    expect: {damage: 3}
  - title: Rounded up
    story: |
      The same push deals {damage} damage.
    run: push
    illustration: yes
    readings: {Half a Point of Push Damage: round up}
    given: {room: 3}
    expect: {damage: 4}
