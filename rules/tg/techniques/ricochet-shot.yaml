# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Ricochet Shot
keywords: [bounce a shot, bank shot, shoot around a corner]
summary: |
  Bounce a shot off a surface to reach a target with no clear line.
section: Ranged Techniques
group: Ranged
type: active
action: double
xp: 3
requires: [Ranged 4]
if: {skill: Ranged}
gm_judges: |
  Whether some surface gives the angle.
modifiers:
  - {to: attack pool, add: -1k0, when: out of sight of the target, as: penalty}
uses: [Attacks and Damage]
text: |
  Bank your shot off a surface to hit someone whom you could not shoot directly. The angle can be no tighter
  than 45 degrees. If you cannot see the target, take {penalty}.
examples:
  - title: Around the corner
    story: |
      The archer cannot see her target, so she rolls {attack_pool}.
    run: attack
    illustration: yes
    given:
      attacker:
        virtues: {wisdom: 3}
        attributes: {physical: 4}
        skills: {ranged: 4}
        techniques: [Ricochet Shot]
      weapon: Bow
      using: [Ricochet Shot]
      when: [out of sight of the target]
      attack: [6, 5, 4, 2, 1]
      defense: [4, 3]
    expect: {attack_pool: 5k5}
  - title: No penalty in plain sight
    run: attack
    illustration: yes
    given: {weapon: Bow, using: [Ricochet Shot], attack: "6k5: 6, 5, 4, 2, 1", defense: [4, 3]}
    expect: {attack_pool: 6k5}
