# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Initiative
aliases: [Turn Order]
keywords: [who goes first, turn order, start of combat, start a fight, initiative tie, who acts first,
  order of combat, roll for initiative, who attacks first, initiative order, surprise round, who starts,
  who moves first, who has the first turn, decide the order of turns, when is my turn]
summary: |
  Everyone checks Physical Courage at threshold {game.initiative_threshold}, and the most successes goes
  first.
section: Combat
roll: {attribute: Physical, virtue: Courage}
uses: [Unopposed Checks, Turns and Actions]
text: |
  Combat runs in [[Turns and Actions|turns]]. As the scene opens, everyone makes an
  [[Unopposed Checks|unopposed check]] of [[Physical]] [[Courage]] at threshold {game.initiative_threshold}.
  Act in order of successes, most first.

  The higher Courage wins a tie. If that is level too, roll Physical Courage again: as an
  [[Opposed Checks|opposed check]] between two characters, or unopposed among three or more.
examples:
  - title: An ambush
    story: |
      Everyone scores alike. Kiln has the highest Courage, and the others settle it with an opposed check.
      They go in the order {order}.
    run: initiative
    illustration: yes
    given:
      fighters:
        - {name: Bokoblin, physical: 2, courage: 2, dice: [5, 4]}
        - {name: Kiln, physical: 3, courage: 3, dice: [6, 4, 1]}
        - {name: Moblin, physical: 3, courage: 2, dice: [6, 5, 5]}
      dice: [[3, 2], [6, 2, 1]]
    expect:
      successes: [2, 2, 2]
      order: [Kiln, Moblin, Bokoblin]
