name: Initiative
keywords: [who goes first, turn order, start of combat, start a fight, initiative tie]
summary: |
  Everyone checks Physical Courage at threshold {game.initiative_threshold}, and the most successes goes
  first.
section: Combat
uses: [Unopposed Checks, Turns and Actions]
text: |
  Combat runs in [[Turns and Actions|turns]]. As the scene opens, everyone makes an
  [[Unopposed Checks|unopposed check]] of [[Physical]] [[Courage]] at threshold {game.initiative_threshold}.
  Act in order of successes, most first.

  The higher Courage wins a tie. If that is level too, roll Physical Courage again: as an
  [[Opposed Checks|opposed check]] between two characters, or unopposed among three or more.
