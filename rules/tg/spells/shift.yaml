# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Shift
keywords: [telekinesis, move an object with magic, slide an ally, pull a lever from afar,
  move a block with magic]
summary: |
  Slides a willing creature or an object {distance} meters per success.
flavor: |
  "Excuse me" is also a magic word, but this one works from across the room.
section: Basic Magic
tier: basic
virtue: Courage
action: single
mp: 2
duration: instant
range: 10
target: one creature or object
check: unopposed
difficulty: N(4)
effects:
  - {move: 1, per: success, as: distance}
gm_judges: |
  What is light and willing enough to be moved.
uses: [Casting Spells, Unopposed Checks, Opportunity Attacks]
text: |
  Roll [[skill:Magic]] at {difficulty} to move an ally or an object, of medium size at most, by thought alone.
  It travels {distance} meters per success, any way but up, and draws no
  [[Opportunity Attacks|opportunity attacks]].

  Unwilling creatures and large objects do not budge. The GM may also rule that the spell is too weak or too
  clumsy for a given switch, lever or button.
examples:
  - title: Out of harm's way
    story: |
      The caster scores {successes} successes and slides a cornered ally {meters} meters.
    run: cast
    illustration: yes
    given:
      pool: 4k3
      dice: [5, 4, 3, 2]
    expect:
      meters: 2
