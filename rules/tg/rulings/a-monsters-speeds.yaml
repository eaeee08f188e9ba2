# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: A Monster's Speeds
summary: |
  What do a monster's Speed and its speeds in brackets mean? Each is how many spaces one Move covers.
about: [Running Monsters, Climbing and Swimming]
status: open
problem: |
  What do a monster's Speed, and the Fly, Climb, Swim and Jump speeds after it, allow? Their rules were not in
  our excerpts, and the main text speaks of Movement.
reading: |
  Speed is Movement. Each other speed is how far one [[action:Move|Move]] takes it in that way. A monster with
  a swimming speed never sinks. One with no such speed [[Climbing and Swimming|climbs and swims]] as a hero
  does, and the GM decides how far it jumps.
why: |
  The monster Bokoblin's Speed is the Movement of the Blin race, and a Zora's swimming speed works in just
  this way.
examples:
  - title: Up the wall
    story: |
      A {creature} climbs {climb} spaces with an action, and swims {swim}.
    run: creature
    illustration: yes
    given: {creature: Rat}
    expect: {climb: 8, swim: 4}
