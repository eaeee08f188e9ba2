# yaml-language-server: $schema=../../../schemas/tg/lineages.json
name: Bokoblin
keywords: [cheap melee techniques, melee discount]
summary: |
  A Blin who pays {discount.xp} XP less for each Melee technique.
flavor: |
  All ears, teeth and enthusiasm, and always first to the cooking pot.
section: Races
race: Blin
discount: {group: Melee, xp: 1}
uses: [Blin, Learning Techniques]
text: |
  You have the Mass, Movement and traits of a [[Blin]]. Your specialty is [[Melee]]: each technique of that
  group costs you {discount.xp} XP less. [[rests on Which Techniques a Blin Gets Cheaper]]
examples:
  - title: A cheaper lesson
    story: |
      {technique} is a Melee technique, so it costs a {people} {xp} XP and not {technique.xp}.
    run: technique-cost
    illustration: yes
    given: {technique: Mortal Draw, people: Bokoblin}
    expect: {xp: 3}
