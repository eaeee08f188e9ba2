# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Falling Damage
aliases: [Falling, Fall Damage]
keywords: [how far can I fall, fall off a cliff, drop from a height, pit, take damage from a fall, jump down,
  hit the ground, fall into a pit, fall off a ledge, how much does falling hurt, how high can I fall safely,
  fall off a roof, long drop, survive a fall]
summary: |
  A fall costs {game.fall_damage} hearts for each square past your Athletics + Agility.
section: Falling Damage
text: |
  You can fall as many squares as your Athletics + Agility unhurt. Each further square deals {game.fall_damage}
  hearts. A landing in water, or on anything as soft, deals nothing.
examples:
  - title: Off the bridge
    story: |
      A hero with Athletics {athletics} and Agility {agility} falls {squares} squares onto stone, and loses
      {damage} hearts.
    run: falling
    illustration: yes
    given: {squares: 8, athletics: 2, agility: 3}
    expect: {damage: 3/4}
  - title: Into the lake
    story: |
      The same hero drops {squares} squares into water, and swims away unhurt.
    run: falling
    illustration: yes
    given: {squares: 30, athletics: 2, agility: 3, soft: yes}
    expect: {damage: 0}
