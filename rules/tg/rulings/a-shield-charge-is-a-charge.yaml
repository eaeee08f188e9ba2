# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: A Shield Charge Is a Charge
summary: |
  Does Shield Charge follow the rules of a Charge? We say yes: it weakens your defense, and what helps a charge
  helps it.
about: [Shield Charge]
status: open
problem: |
  Do the rules of a [[action:Charge]] cover [[Shield Charge]]? It has you charge, but repeats none of them.
options:
  - name: a charge
    text: |
      It is a Charge. You defend at {action:Charge.defense_penalty} afterward, and [[Balanced Charge]] and
      [[Charge Attack Mastery]] both count.
  - name: its own move
    text: |
      It is no Charge. Your defense does not suffer, and nothing that helps a charge helps this.
    changes:
      - entry: Shield Charge
        without: includes
        effects: [{move: 2, per: movement, of: self, after: any roll}]
        rewords:
          - was: "[[action:Charge]] at full speed behind your shield."
            now: "Run up to twice your Movement behind your shield. This is not a [[action:Charge]]."
why: |
  It uses the action's name and costs the same double action.
examples:
  - title: A master of the charge
    story: |
      A fighter with Charge Attack Mastery runs a foe down with {attack_pool}.
    run: use
    illustration: yes
    given:
      user:
        attributes: {physical: 3}
        virtues: {power: 2}
        techniques: [Shield Charge, Charge Attack Mastery]
        equipment: [Iron Shield]
      using: Shield Charge
      dice: [6, 5]
      defense: [2, 1]
    expect: {attack_pool: 4k2}
  - title: Mastery is no help
    story: |
      The same fighter rolls {attack_pool}.
    run: use
    illustration: yes
    readings: {A Shield Charge Is a Charge: its own move}
    given:
      user:
        attributes: {physical: 3}
        virtues: {power: 2}
        techniques: [Shield Charge, Charge Attack Mastery]
        equipment: [Iron Shield]
      using: Shield Charge
      dice: [6, 5]
      defense: [2, 1]
    expect: {attack_pool: 3k2}
  - title: The run is as long as ever
    run: use
    illustration: yes
    readings: {A Shield Charge Is a Charge: its own move}
    given:
      user: {race: Hylian, techniques: [Shield Charge], equipment: [Iron Shield]}
      using: Shield Charge
      dice: [6]
      defense: [2]
    expect: {moved: 12}
