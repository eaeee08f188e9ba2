# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Resolving a Deku Bubble
summary: |
  What do you roll for a Deku Bubble, and what does it start at? We use Deku Spit's roll, and build its damage
  and range from nothing.
about: [Deku Bubble]
status: open
problem: |
  It has a "Stun" property, where weapons have [[Stunning]], which also lowers damage. It gives no starting
  damage or range, and no roll.
options:
  - name: no skill
    text: |
      Roll [[Physical]] with [[Courage]], and no skill.
  - name: ranged skill
    text: |
      Add your ranks in [[Ranged]] to that roll.
    changes:
      - entry: Deku Bubble
        roll: {skill: Ranged}
        rewords:
          - {was: "with [[Courage]].", now: "with [[Courage]], and your [[Ranged]] skill."}
why: |
  Lowering the damage would leave a one-action bubble with none. The roll is that of Deku Spit, the nearest
  attack.
text: |
  Either way, damage and range come from the actions alone. It stuns as a Stunning weapon does, but loses no
  damage.
examples:
  - title: A quick bubble
    story: |
      A Deku with ranks in Ranged rolls {attack_pool}, and deals {damage} hearts.
    run: attack
    illustration: yes
    given:
      attacker: {attributes: {physical: 3}, virtues: {courage: 2}, skills: {ranged: 2}, techniques: [Deku Bubble]}
      using: Deku Bubble
      attack: [6, 5, 4]
      defense: [1]
    expect: {attack_pool: 3k2, damage: 1/2}
  - title: A marksman's bubble
    story: |
      The same Deku rolls {attack_pool}, and deals {damage} hearts.
    run: attack
    illustration: yes
    readings: {Resolving a Deku Bubble: ranged skill}
    given:
      attacker: {attributes: {physical: 3}, virtues: {courage: 2}, skills: {ranged: 2}, techniques: [Deku Bubble]}
      using: Deku Bubble
      attack: [6, 5, 4]
      defense: [1]
    expect: {attack_pool: 4k3, damage: 3/4}
