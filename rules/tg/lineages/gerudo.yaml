# yaml-language-server: $schema=../../../schemas/tg/lineages.json
name: Gerudo
keywords: [desert people, desert thieves, ganondorf's people, nabooru, urbosa, pirates]
summary: |
  A Human who learns Dual Wield at half price.
flavor: |
  The desert keeps nothing that is careless, and it has kept the Gerudo for a very long time.
section: Races
race: Human
uses: [Human, Learning Techniques]
text: |
  You have the Mass, Movement and traits of a [[Human]], and you learn [[Dual Wield]] at half price.
examples:
  - title: Born to it
    story: |
      {technique} costs a {people} {xp} XP and not {technique.xp}.
    run: technique-cost
    illustration: yes
    given: {technique: Dual Wield, people: Gerudo}
    expect: {xp: 2}
