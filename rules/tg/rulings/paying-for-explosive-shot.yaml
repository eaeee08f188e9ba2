# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Paying for Explosive Shot
summary: |
  Does Explosive Shot cost its MP even when you use a bomb? We say that you pay one or the other.
about: [Explosive Shot]
status: open
problem: |
  It lists a fixed cost of {Explosive Shot.mp} MP. Its text then asks for either a bomb or the MP of a spell
  that it never names. The listed MP could be the price of that spell, or come on top.
options:
  - name: bomb or MP
    text: |
      Pay either one [[Bomb]] or {Explosive Shot.mp} MP.
  - name: MP as well
    text: |
      Always pay {Explosive Shot.mp} MP. On top of that, use up a Bomb, or pay for a spell that the GM allows as
      the charge.
    changes:
      - entry: Explosive Shot
        modifiers: []
        without: instead_of_mp
        rewords:
          - was: "A real charge uses up a bomb, and a magical one is paid for in MP."
            now: "You always pay {mp} MP. On top of that, use up a bomb or pay for a spell that the GM allows."
why: |
  No basic spell explodes, so the listed MP is the only price that a magical charge could have. But other
  techniques always charge what they list, and [[Rubble Spray]] puts its choice of costs in that line.
examples:
  - title: A bomb arrow
    story: |
      With a real bomb tied on, the shot deals {damage} hearts and costs {mp} MP.
    run: use
    illustration: yes
    given: {using: Explosive Shot, weapon: Bow, when: rigging a bomb, dice: [6], defense: [1]}
    expect: {damage: 2, mp: 0}
  - title: A bomb and magic too
    story: |
      The same shot costs the bomb and {mp} MP.
    run: use
    illustration: yes
    readings: {Paying for Explosive Shot: MP as well}
    given: {using: Explosive Shot, weapon: Bow, when: rigging a bomb, dice: [6], defense: [1]}
    expect: {damage: 2, mp: 5}
