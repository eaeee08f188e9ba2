# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Faultline
aliases: [Fault Line]
keywords: [collapse the ground, rubble, difficult terrain, earth spell, aoe daze]
summary: |
  Turns the ground to rubble and dazes those on it for {duration}. [[rests on Faultline Counts Degrees]]
flavor: |
  The ground has held its temper for a long time.
section: Advanced Magic
tier: advanced
category: weakening
element: earth
virtue: Power
action: single
mp: 6
duration: 1 round per 2 degrees of failure
range: 10
radius: 3
area: |
  {radius} meters around a point in range
check: group
opposed_by: {attribute: Mental, virtue: Courage}
unless: {foe: airborne}
effects:
  - {condition: Dazed}
rests_on: {duration: Faultline Counts Degrees}
gm_judges: |
  Which spaces are rubble.
uses: [Group Opposed Checks, Dazed]
text: |
  The ground caves in over a radius of {radius} meters and is left as rubble. On foot, each space of rubble
  counts as two.

  Roll [[skill:Magic]] as a [[Group Opposed Checks|group check]]. Every creature in the area that is not
  flying rolls [[Mental]] [[Courage]], and is [[Dazed]] for {duration}. [[rests on Faultline Counts Degrees]]
examples:
  - title: Buried in debris
    story: |
      The caster has a pool of {pool}. A foe fails by {failure} degrees, which rounds down to {rounds} rounds.
    run: group-check
    illustration: yes
    given:
      pool: 6k5
      dice: [6, 5, 4, 4, 2, 1]
      defense: [6, 4, 3]
    expect:
      failure: 3
      rounds: 1
      condition: Dazed
