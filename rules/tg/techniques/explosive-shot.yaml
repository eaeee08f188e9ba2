# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Explosive Shot
aliases: [Bomb Arrow]
keywords: [exploding arrow, attach a bomb to an arrow, explosive arrow]
summary: |
  Fire a shot that explodes like a bomb where it lands.
section: Ranged Techniques
group: Ranged
type: active
action: single
xp: 3
mp: 5
instead_of_mp: |
  Use up one [[Bomb]].
requires: [Ranged 2, Magic 3]
if: {skill: Ranged}
rests_on: {mp: Paying for Explosive Shot}
gm_judges: |
  What the blast does to anyone near the target. [[rests on The Blast of an Explosive Shot]]
modifiers:
  - {to: mp cost, times: 0, when: rigging a bomb, ruling: Paying for Explosive Shot}
effects:
  - {increments: 1, weapon: Bomb, per: success, ruling: The Blast of an Explosive Shot}
uses: [Bomb, Explosive]
text: |
  Rig your shot with a charge, real or magical. After it lands, it blows up for a [[Bomb]]'s damage, once for
  each of the shot's successes. [[rests on The Blast of an Explosive Shot]] A real charge uses up a bomb, and
  a magical one is paid for in MP. [[rests on Paying for Explosive Shot]]
examples:
  - title: An arrow with a fuse
    story: |
      The shot scores {successes} successes on a foe in {armor}. The arrow and then the blast deal {damage}
      hearts between them.
    run: attack
    illustration: yes
    given: {weapon: Bow, using: [Explosive Shot], armor: Leather, attack: [6, 5, 2], defense: [4, 3, 3]}
    expect: {successes: 2, damage: 3 1/2, mp: 5}
