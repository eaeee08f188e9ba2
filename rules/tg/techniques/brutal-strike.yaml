# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Brutal Strike
keywords: [push an enemy with a heavy weapon, knock away]
summary: |
  A Heavy attack that knocks the target back.
section: Heavy Techniques
group: Heavy
type: active
action: single
xp: 2
requires: [Heavy 3]
if: {skill: Heavy}
effects:
  - {push: 1, as: knockback, ruling: Pushes and Throws Need a Hit}
uses: [Forced Movement, Using Heavy Techniques]
text: |
  Attack as usual with a [[skill:Heavy]] weapon, and a hit drives the enemy away from you with
  [[property:Knockback]] {knockback}. [[rests on Pushes and Throws Need a Hit]]
examples:
  - title: Driven back
    story: |
      A {attacker.race} hits a {target} of the same weight for {damage} hearts, and pushes it {spaces} spaces.
    run: attack
    illustration: yes
    given:
      attacker:
        race: Hylian
        virtues: {power: 3}
        attributes: {physical: 4}
        skills: {heavy: 3}
        techniques: [Brutal Strike]
      target: Bokoblin
      weapon: Great Sword
      using: [Brutal Strike]
      attack: [6, 4, 2, 1]
      defense: [5, 4, 3, 2]
    expect: {damage: 1 1/2, spaces: 1}
