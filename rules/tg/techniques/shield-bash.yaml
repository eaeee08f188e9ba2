# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Shield Bash
keywords: [stun with a shield, hit an enemy with my shield to stun]
summary: |
  Stun an enemy with your shield.
section: Shield Techniques
group: Shield
type: active
action: single
xp: 3
requires: [Shield Attack]
roll: {skill: Shield, virtue: Courage}
opposed_by: defense
scoring: outscore
if: {you: carrying a shield}
effects:
  - {condition: Stunned, ruling: A Stun Costs One Action}
uses: [Opposed Checks, Stunned]
text: |
  Ram an enemy to break its guard. Attack with a [[skill:Shield]] roll against whichever defense it has up,
  active or passive. Get more successes than it does and it is [[Stunned]] for {Stunned.duration}, which costs
  it one action. [[rests on A Stun Costs One Action]] The bash does no damage.
examples:
  - title: Rattled
    story: |
      The knight rolls {attack_pool} and outscores her foe, who is unhurt but {inflicted}.
    run: attack
    illustration: yes
    given:
      attacker:
        virtues: {courage: 3}
        attributes: {physical: 3}
        skills: {shield: 2}
        techniques: [Shield Bash]
        equipment: [Iron Shield]
      using: [Shield Bash]
      attack: [6, 5, 4, 1]
      defense: [5, 4, 3, 2]
    expect: {attack_pool: 4k4, damage: 0, inflicted: [Stunned]}
  - title: Equal totals do nothing
    run: attack
    illustration: yes
    given:
      attacker: {techniques: [Shield Bash], equipment: [Iron Shield]}
      using: [Shield Bash]
      attack: "2k2: 6, 1"
      defense: [4, 3]
    expect: {inflicted: none}
