# yaml-language-server: $schema=../../../schemas/lozas/rules.json
name: Actions
aliases: [Non-Actions]
keywords: [actions in a LOZAS turn, attack twice, is drawing a weapon free]
summary: |
  You get {game.turn.allowed} actions a turn; talking, dropping an item and drawing a weapon are free.
section: The post on combat
uses: [Movement, Attacks, Battle Maneuvers]
text: |
  You have {game.turn.allowed} actions on your turn, and may do the same thing with both.

  - **Actions** include [[Movement|moving]], [[Attacks|attacking]], throwing an item, using a special ability,
    trying a [[Battle Maneuvers|battle maneuver]] and [[Casting Spells|casting a spell]].
  - **Non-actions** take too little time or attention to count. They include talking, dropping an item and drawing
    a weapon.
examples:
  - title: A soldier runs
    story: |
      He spends {actions} actions on moving, and covers {feet} feet.
    run: turn
    given: {deeds: [move, move]}
    expect: {actions: 2, fits: yes, feet: 60}
  - title: A soldier closes in
    story: |
      He moves {feet} feet and attacks, for {actions} actions.
    run: turn
    given: {deeds: [move, attack]}
    expect: {actions: 2, fits: yes, feet: 30}
  - title: A soldier stands and fights
    story: |
      He draws his sword for free, and spends {actions} actions on attacks.
    run: turn
    given: {deeds: [draw a weapon, attack, attack]}
    expect: {actions: 2, fits: yes}
