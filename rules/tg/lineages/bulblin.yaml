# yaml-language-server: $schema=../../../schemas/tg/lineages.json
name: Bulblin
keywords: [cheap ranged techniques, ranged discount]
summary: |
  A Blin who pays {discount.xp} XP less for each Ranged technique.
flavor: |
  A horn sounds across the field, and a line of dust turns your way.
section: Races
race: Blin
discount: {group: Ranged, xp: 1}
uses: [Blin, Learning Techniques]
text: |
  You have the Mass, Movement and traits of a [[Blin]]. Your specialty is [[Ranged]]: each technique of that
  group costs you {discount.xp} XP less.
examples:
  - title: A cheaper lesson
    story: |
      {technique} is a Ranged technique, so it costs a {people} {xp} XP and not {technique.xp}.
    run: technique-cost
    illustration: yes
    given: {technique: Volley, people: Bulblin}
    expect: {xp: 3}
