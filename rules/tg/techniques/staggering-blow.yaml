# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Staggering Blow
keywords: [staggering quality, break a guard, stun through a shield]
summary: |
  A Heavy attack that stuns a shield user, or knocks anyone else down.
section: Heavy Techniques
group: Heavy
type: active
action: double
xp: 4
requires: [Heavy 4, Brutal Strike]
if: {skill: Heavy}
effects:
  - {condition: Stunned, after: any roll, if: {guard: shield}}
  - {push: 1, condition: Prone, unless: {guard: shield}, as: knockback}
uses: [Stunned, Forced Movement, Prone, Using Heavy Techniques]
text: |
  Swing the flat of your weapon in a *Staggering* [[skill:Heavy]] attack. What that adds depends on the
  target's defense:

  - **[[Shield Defense|With a shield]]:** it is [[Stunned]], hit or miss, since even a good block absorbs the
    blow.
  - **Any other way:** a hit adds [[property:Knockback]] {knockback} and knocks it [[Prone]].
    [[rests on What Prone Does]] A miss adds nothing, since the force was dodged or turned aside.
examples:
  - title: Off its feet
    story: |
      The blow hits a {target} who has no shield up. It takes {damage} hearts, is pushed {spaces} spaces and
      falls {inflicted}.
    run: attack
    illustration: yes
    given:
      attacker:
        race: Hylian
        virtues: {power: 3}
        attributes: {physical: 4}
        skills: {heavy: 4}
        techniques: [Staggering Blow]
      target: Bokoblin
      weapon: Great Sword
      using: [Staggering Blow]
      attack: [6, 4, 3, 2, 1]
      defense: [5, 4, 3, 3, 2]
    expect: {damage: 1 1/2, spaces: 1, inflicted: [Prone]}
  - title: Even a perfect block stuns
    run: attack
    illustration: yes
    given: {weapon: Great Sword, using: [Staggering Blow], shield: Iron Shield, attack: [2], defense: [5]}
    expect: {damage: 0, inflicted: [Stunned]}
  - title: A hit on a shield floors nobody
    run: attack
    illustration: yes
    given: {weapon: Great Sword, using: [Staggering Blow], shield: Iron Shield, attack: [6], defense: [2]}
    expect: {inflicted: [Stunned], spaces: 0}
