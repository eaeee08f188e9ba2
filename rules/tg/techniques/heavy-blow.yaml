# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Heavy Blow
keywords: [more knockback, push farther]
summary: |
  Your Heavy attacks that knock back push {bonus} spaces farther.
section: Heavy Techniques
group: Heavy
type: passive
xp: 2
requires: [Heavy 2]
modifiers:
  - {to: knockback, add: 1, if: {skill: Heavy, knockback: yes}, as: bonus, ruling: What Heavy Blow Improves}
uses: [Forced Movement]
text: |
  When a [[skill:Heavy]] attack of yours has [[property:Knockback]], add {bonus} to its rating. That helps
  [[Brutal Strike]] and [[Staggering Blow]], but not a plain swing. [[rests on What Heavy Blow Improves]]
examples:
  - title: A Goron's hammer
    story: |
      A {attacker.race} lands a [[Brutal Strike]] on a {target}. This technique adds to its Knockback, and so
      does his greater Mass, for {spaces} spaces in all.
    run: attack
    illustration: yes
    given:
      attacker:
        race: Goron
        virtues: {power: 3}
        attributes: {physical: 4}
        skills: {heavy: 3}
        techniques: [Heavy Blow, Brutal Strike]
      target: Hylian
      weapon: Great Mace
      using: [Brutal Strike]
      attack: [6, 4, 2, 1]
      defense: [5, 4, 3, 2]
    expect: {spaces: 3}
  - title: A plain swing pushes nobody
    run: attack
    illustration: yes
    given:
      attacker: {race: Goron, techniques: [Heavy Blow]}
      target: Hylian
      weapon: Great Mace
      attack: [6]
      defense: [2]
    expect: {spaces: 0}
