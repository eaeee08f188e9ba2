# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Threat and Accuracy
aliases: [Monster Dice Pools]
keywords: [make a monster, create an enemy, homebrew a foe, monster level, challenge rating, how many dice for an enemy,
  threat table]
summary: |
  A monster's dice pool follows from how much of a threat it is, and how accurate.
taken_from: GM Resources
text: |
  Choose a row for the monster, and then a column for each pool that it needs.

  | Threat | Low accuracy | Moderate accuracy | High accuracy |
  |---|---|---|---|
  | Minimal | {game.threats.minimal.low} | {game.threats.minimal.moderate} | {game.threats.minimal.high} |
  | Low | {game.threats.low.low} | {game.threats.low.moderate} | {game.threats.low.high} |
  | Moderate | {game.threats.moderate.low} | {game.threats.moderate.moderate} | {game.threats.moderate.high} |
  | High | {game.threats.high.low} | {game.threats.high.moderate} | {game.threats.high.high} |

  The authors give this table with no explanation. Each of their monsters that we have is of minimal threat, and
  takes both its attack and its defense from that row.
examples:
  - title: A nimble pest
    story: |
      At {threat} threat, {accuracy} accuracy gives {pool}.
    run: threat-pool
    given: {threat: minimal, accuracy: high}
    expect: {pool: 4k3}
