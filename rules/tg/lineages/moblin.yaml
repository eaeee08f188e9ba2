# yaml-language-server: $schema=../../../schemas/tg/lineages.json
name: Moblin
keywords: [cheap heavy techniques, heavy discount, pig monster]
summary: |
  A Blin who pays {discount.xp} XP less for each Heavy technique.
flavor: |
  Doorways are a constant disappointment to a Moblin.
section: Races
race: Blin
discount: {group: Heavy, xp: 1}
uses: [Blin, Learning Techniques]
text: |
  You have the Mass, Movement and traits of a [[Blin]]. Your specialty is [[skill:Heavy]]: each technique of
  that group costs you {discount.xp} XP less. [[rests on Which Techniques a Blin Gets Cheaper]]
examples:
  - title: A cheaper lesson
    story: |
      {technique} is a Heavy technique, so it costs a {people} {xp} XP and not {technique.xp}.
    run: technique-cost
    illustration: yes
    given: {technique: Earthshaker, people: Moblin}
    expect: {xp: 3}
