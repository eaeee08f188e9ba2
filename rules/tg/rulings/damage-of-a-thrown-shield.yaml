# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Damage of a Thrown Shield
summary: |
  What does a thrown shield deal, and does a skill help? We use its reduction as the increment, and add no
  skill.
about: [Shield Throw]
status: open
problem: |
  It gives no damage, and does not say whether a skill helps or the shield comes back.
options:
  - name: no skill
    text: |
      Roll Physical and keep Power, as printed, with no skill.
  - name: shield skill
    text: |
      Add your ranks in [[skill:Shield|Shield]] to that roll.
    changes:
      - entry: Shield Throw
        roll: {skill: Shield}
        rewords:
          - was: "keep [[Power]] to attack"
            now: "keep [[Power]] to attack, with your [[skill:Shield]] skill"
why: |
  [[Shield Attack]], which it requires, sets a shield's damage that way. It also names the Shield skill, and the
  throw does not.
text: |
  Either way, the increment equals the shield's reduction. Ask your GM how you get the shield back.
examples:
  - title: A plain throw
    story: |
      A thrower with ranks in Shield rolls {attack_pool}, and deals {damage} hearts.
    run: attack
    illustration: yes
    given:
      attacker:
        {attributes: {physical: 3}, virtues: {power: 2}, skills: {shield: 2}, techniques: [Shield Throw], equipment: [Iron Shield]}
      using: Shield Throw
      attack: [6, 5, 4]
      defense: [1]
    expect: {attack_pool: 3k2, damage: 1/2}
  - title: A practiced throw
    story: |
      The same thrower rolls {attack_pool}, and deals {damage} hearts.
    run: attack
    illustration: yes
    readings: {Damage of a Thrown Shield: shield skill}
    given:
      attacker:
        {attributes: {physical: 3}, virtues: {power: 2}, skills: {shield: 2}, techniques: [Shield Throw], equipment: [Iron Shield]}
      using: Shield Throw
      attack: [6, 5, 4]
      defense: [1]
    expect: {attack_pool: 4k3, damage: 3/4}
