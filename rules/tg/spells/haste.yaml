# yaml-language-server: $schema=../../../schemas/tg/spells.json
name: Haste
keywords: [speed up, extra action, third action, act more often, go faster, speed spell]
summary: |
  Gives one creature {extra_actions} extra action each round, for {duration}.
flavor: |
  How kind of everyone else to wait.
section: Advanced Magic
tier: advanced
category: enhancement
virtue: Courage
action: single
mp: 6
duration: 1 round per success
range: 10
target: one creature
check: unopposed
difficulty: N(4)
effects:
  - {modifiers: [{to: actions, add: 1, as: extra_actions}]}
uses: [Casting Spells, Unopposed Checks, Turns and Actions]
text: |
  Roll [[skill:Magic]] at {difficulty}. For {duration}, it has {extra_actions} more
  [[Turns and Actions|action]] every round.
examples:
  - title: A burst of speed
    story: |
      With {successes} successes, an ally has {extra_actions} action more for {rounds} rounds.
    run: cast
    illustration: yes
    given:
      pool: 5k4
      dice: [6, 4, 3, 2, 2]
    expect:
      rounds: 2
      extra_actions: 1
