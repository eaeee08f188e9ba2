# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Helm Splitter
keywords: [jump over an enemy, leap attack, ignore armor, hidden skill, helmet splitter, jump attack,
  flip over an enemy, get past armor]
summary: |
  Vault over a foe with an attack that ignores its armor.
section: Melee Techniques
group: Melee
type: active
action: double
xp: 4
requires: [Melee 3, Acrobatics 3]
if: {skill: Melee}
unless: {foe: much heavier}
rests_on: {unless: Scale for Helm Splitter}
modifiers:
  - {to: armor, of: foe, times: 0}
uses: [Attacks and Damage, Damage Reduction]
text: |
  Vault over a foe and strike at its head. This is an ordinary [[Melee]] attack, but armor gives no
  [[Damage Reduction|reduction]] against it. You land on the far side of the foe, straight across from where
  you began.

  The foe can be at most one step of scale larger than you, which means one [[Mass]] category.
  [[rests on Scale for Helm Splitter]]
examples:
  - title: Over the top
    story: |
      A {weapon} scores {successes} successes for {damage} hearts, and its target's {armor} stops none of
      that.
    run: attack
    illustration: yes
    given:
      weapon: Sword
      using: [Helm Splitter]
      armor: Darknut Full Plate
      attack: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {successes: 2, damage: 1}
