# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Slow
keywords: [slow down, lose an action, debuff, take away an enemy's action, slow an enemy]
summary: |
  Costs a foe {-lost_actions} actions each round, for {duration}.
flavor: |
  The afternoon turns to honey, and your foe is standing in it.
section: Advanced Magic
tier: advanced
category: weakening
virtue: Wisdom
action: single
mp: 6
duration: 1 round per success
range: 10
target: one creature
check: opposed
opposed_by: {skill: Magic, virtue: Courage}
scoring: outscore
effects:
  - {modifiers: [{to: actions, add: -1, as: lost_actions}]}
uses: [Casting Spells, Opposed Checks, Turns and Actions]
text: |
  Roll [[skill:Magic]] against the target's Magic ([[Courage]]); the spell fails unless you have more
  successes than it does. If it works, the target has {-lost_actions} fewer [[Turns and Actions|action]] every
  round, for {duration} that you scored.
examples:
  - title: A clear win
    story: |
      The caster scores {successes} successes, and the foe is {lost_actions} actions short for {rounds}
      rounds.
    run: spell-attack
    illustration: yes
    given:
      attack: [6, 5, 4, 2]
      defense: [5, 5, 3]
    expect:
      rounds: 3
      lost_actions: 1
  - title: A draw is a failure
    story: |
      Each side scores {successes} successes, so nothing happens.
    run: spell-attack
    illustration: yes
    given:
      attack: [6, 5, 3, 2]
      defense: [5, 5, 2, 2]
    expect:
      successes: 2
      rounds: 0
