# yaml-language-server: $schema=../../../schemas/tg/lineages.json
name: Sheikah
aliases: [Shiekah]
keywords: [ninja, shadow folk, sheik, impa, yiga]
summary: |
  A Human who learns Flash Bomb Vanish at half price.
flavor: |
  Behind every throne stands a shadow, and the shadow has been taking notes.
section: Races
race: Human
uses: [Human, Learning Techniques]
text: |
  You have the Mass, Movement and traits of a [[Human]], and you learn [[Flash Bomb Vanish]] at half price.
examples:
  - title: Born to it
    story: |
      {technique} costs a {people} {xp} XP and not {technique.xp}.
    run: technique-cost
    illustration: yes
    given: {technique: Flash Bomb Vanish, people: Sheikah}
    expect: {xp: 2}
