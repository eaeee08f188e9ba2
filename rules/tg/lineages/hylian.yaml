# yaml-language-server: $schema=../../../schemas/tg/lineages.json
name: Hylian
keywords: [play as link, elf, people of hyrule, pointy ears, zelda's people, hyrulean, hylain]
summary: |
  A Human who learns Guard and Attack at half price.
flavor: |
  Those long ears are said to be for hearing the gods. Mostly they catch market gossip.
section: Races
race: Human
uses: [Human, Learning Techniques]
text: |
  You have the Mass, Movement and traits of a [[Human]], and you learn [[Guard and Attack]] at half price.
examples:
  - title: Born to it
    story: |
      {technique} costs a {people} {xp} XP and not {technique.xp}.
    run: technique-cost
    illustration: yes
    given: {technique: Guard and Attack, people: Hylian}
    expect: {xp: 3}
