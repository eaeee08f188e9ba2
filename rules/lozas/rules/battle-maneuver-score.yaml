# yaml-language-server: $schema=../../../schemas/lozas/rules.json
name: Battle Maneuver Score
aliases: [Maneuver Score]
keywords: [maneuver bonus]
summary: |
  Add up how far your Body and your Agility are above or below {game.maneuver_baseline}.
section: The post on combat
uses: [Battle Maneuvers]
text: |
  [[Body]] and [[Agility]] each give +1 for every point above {game.maneuver_baseline}, and -1 for every point
  below it. Their sum is the score that you add to [[Battle Maneuvers]].
examples:
  - title: A strong hero
    story: |
      Body {body} is worth {score}, and Agility {agility} adds nothing.
    run: maneuver-score
    given: {body: 14, agility: 11}
    expect: {score: 3}
  - title: A frail hero
    story: |
      Body {body} is worth {score}, and Agility {agility} adds nothing.
    run: maneuver-score
    given: {body: 9, agility: 11}
    expect: {score: -2}
