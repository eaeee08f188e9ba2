# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: A Stun Costs One Action
summary: |
  Does a stun that lasts a round cost the whole turn? We say that every stun costs one action.
about: [Stunned, Shield Bash, Stunning]
status: settled
problem: |
  [[Stunned]] ends once it has cost an action. But [[Shield Bash]] stuns for a round, and a [[Stunning]]
  weapon until its user's next round.
options:
  - name: one action
    text: |
      In each case the target loses {-Stunned.actions_lost} actions on its next turn, and no more.
  - name: the whole turn
    text: |
      Shield Bash and a Stunning weapon cost the target its whole next turn, as being [[Dazed]] does. Other
      stuns still cost one action.
    changes:
      - entry: Shield Bash
        effects: [{condition: Stunned}, {condition: Dazed, duration: 1 round}]
        rewords:
          - {was: which costs it one action, now: and loses its whole next turn}
      - entry: "property:Stunning"
        effects: [{condition: Stunned}, {condition: Dazed, duration: 1 round}]
        rewords:
          - {was: which costs it one action, now: and loses its whole next turn}
why: |
  Both of those spans hold exactly one of the target's turns.
examples:
  - title: Seeing stars
    story: |
      A {weapon} hits, and its target is {inflicted}.
    run: attack
    illustration: yes
    given: {weapon: Boomerang, attack: [6], defense: [1]}
    expect: {inflicted: [Stunned]}
  - title: Out for the round
    story: |
      The same hit leaves its target {inflicted}.
    run: attack
    illustration: yes
    readings: {A Stun Costs One Action: the whole turn}
    given: {weapon: Boomerang, attack: [6], defense: [1]}
    expect: {inflicted: [Stunned, Dazed], rounds: 1}
  - title: A Shield Bash does the same
    run: use
    illustration: yes
    readings: {A Stun Costs One Action: the whole turn}
    given:
      user: {techniques: [Shield Bash], equipment: [Iron Shield]}
      using: Shield Bash
      dice: [6]
      defense: [2]
    expect: {inflicted: [Stunned, Dazed], rounds: 1}
