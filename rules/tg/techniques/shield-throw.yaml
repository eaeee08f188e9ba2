# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Shield Throw
keywords: [throw a shield, shield toss, frisbee]
summary: |
  Hurl your shield up to {range} spaces.
section: Shield Techniques
group: Shield
type: active
action: single
xp: 5
requires: [Shield Attack]
range: 5
roll: {attribute: Physical, virtue: Power}
opposed_by: defense
modifiers:
  - {to: increment, set: 1, per: shield, ruling: Damage of a Thrown Shield}
if: {you: carrying a shield}
uses: [Attacks and Damage]
rests_on: {roll: Damage of a Thrown Shield}
text: |
  Hurl your shield at a target up to {range} spaces away. Roll [[Physical]] and keep [[Power]] to attack. Each
  success deals as much as the shield's reduction. [[rests on Damage of a Thrown Shield]]
examples:
  - title: A flying shield
    story: |
      A fighter hurls her [[Iron Shield]] with {attack_pool}, and its {successes} successes deal {damage}
      hearts.
    run: attack
    illustration: yes
    given:
      attacker:
        virtues: {power: 3}
        attributes: {physical: 3}
        techniques: [Shield Throw]
        equipment: [Iron Shield]
      using: [Shield Throw]
      attack: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {attack_pool: 3k3, range: 5, successes: 2, damage: 1/2}
