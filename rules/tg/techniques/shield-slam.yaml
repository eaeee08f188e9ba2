# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Shield Slam
keywords: [push with a shield, knock down with a shield]
summary: |
  From a standstill, knock an enemy back and down with your shield.
section: Shield Techniques
group: Shield
type: active
action: double
xp: 3
requires: [Shield Attack]
roll: {skill: Shield, virtue: Courage}
opposed_by: defense
scoring: outscore
if: {you: carrying a shield}
effects:
  - {push: 2, condition: Prone, as: knockback}
uses: [Opposed Checks, Forced Movement, Prone]
text: |
  From a standstill, throw your whole weight behind your shield. Roll [[skill:Shield]] against an enemy's
  defense. Get more successes than it does, and it takes [[property:Knockback]] {knockback} and falls
  [[Prone]]. The slam does no damage.
examples:
  - title: Sent sprawling
    story: |
      A {attacker.race} outscores a lighter {target}, who flies {spaces} spaces and lands {inflicted}.
    run: attack
    illustration: yes
    given:
      attacker:
        race: Hylian
        virtues: {courage: 3}
        attributes: {physical: 3}
        skills: {shield: 2}
        techniques: [Shield Slam]
        equipment: [Iron Shield]
      target: Deku Scrub
      using: [Shield Slam]
      attack: [6, 5, 4, 1]
      defense: [5, 4, 3, 2]
    expect: {attack_pool: 4k4, damage: 0, spaces: 3, inflicted: [Prone]}
