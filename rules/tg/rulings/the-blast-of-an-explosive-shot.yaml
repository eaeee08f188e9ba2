# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: The Blast of an Explosive Shot
summary: |
  How much does an Explosive Shot deal? We give it its own damage, and then a Bomb's for the same successes.
about: [Explosive Shot]
status: open
problem: |
  How is the explosion rolled? [[Explosive Shot]] gives it a bomb's damage, but no roll and no area.
options:
  - name: shot and blast
    text: |
      Resolve the shot as usual. Each of its successes then deals a [[Bomb]]'s increment as a second hit,
      against which armor counts again.
  - name: blast only
    text: |
      The shot is a single hit, with a Bomb's increment in place of its own.
    changes:
      - entry: Explosive Shot
        effects: []
        modifiers: [{to: increment, set: 3/2}]
        rewords:
          - {was: "After it lands, it blows up for", now: "In place of its own damage, it blows up for"}
why: |
  The blast comes after the shot lands, so it does not replace the shot, and no second roll is mentioned.
text: |
  Either way, the GM decides what happens to anyone nearby.
examples:
  - title: The arrow, then the blast
    story: |
      A shot from a {weapon} scores {successes} successes, and deals {damage} hearts in all.
    run: attack
    illustration: yes
    given: {weapon: Bow, using: Explosive Shot, attack: [6, 5], defense: [2, 1]}
    expect: {damage: 4}
  - title: Just the blast
    story: |
      The same shot deals {damage} hearts.
    run: attack
    illustration: yes
    readings: {The Blast of an Explosive Shot: blast only}
    given: {weapon: Bow, using: Explosive Shot, attack: [6, 5], defense: [2, 1]}
    expect: {damage: 3}
