# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: How Far Spin Attack Pushes
summary: |
  How far does Spin Attack knock foes back? We give it Knockback 1.
about: [Spin Attack]
status: open
problem: |
  It is tagged with knockback, but given no rating.
options:
  - name: knockback 1
    text: |
      Use [[property:Knockback]] 1.
  - name: knockback 2
    text: |
      Use Knockback 2, as [[Shield Slam]] does for the same two actions.
    changes:
      - {entry: Spin Attack, effects: [{push: 2}]}
why: |
  Knockback 1 is the lowest rating anywhere in the game. It is our inference, and no more.
examples:
  - title: A step back
    story: |
      A Hylian's spin pushes another Hylian {spaces} spaces.
    run: use
    illustration: yes
    given:
      user: {race: Hylian, techniques: [Spin Attack], equipment: [Sword]}
      using: Spin Attack
      target: {race: Hylian}
      dice: "3k3: 6, 5, 2"
      defense: "2k2: 4, 1"
    expect: {spaces: 1}
  - title: Room to breathe
    story: |
      The same spin pushes {spaces} spaces.
    run: use
    illustration: yes
    readings: {How Far Spin Attack Pushes: knockback 2}
    given:
      user: {race: Hylian, techniques: [Spin Attack], equipment: [Sword]}
      using: Spin Attack
      target: {race: Hylian}
      dice: "3k3: 6, 5, 2"
      defense: "2k2: 4, 1"
    expect: {spaces: 2}
