# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Lunging Strike
aliases: [Lunge]
keywords: [extra reach, thrust, attack from farther away, stab from a distance]
summary: |
  Attack with {reach} meters more reach, and defend a little worse until your next turn.
section: Melee Techniques
group: [Melee, Heavy]
type: active
action: single
xp: 2
requires: [Melee 1 or Heavy 1]
if: {skill: [Melee, Heavy]}
modifiers:
  - {to: range, add: 1, as: reach}
effects:
  - {of: self, after: any roll, duration: 1 round, modifiers: [{to: defense pool, add: -1k0, as: penalty}]}
uses: [Attacks and Damage, Defending]
text: |
  Attack as usual with a [[Melee]] or [[skill:Heavy]] weapon, but reach {reach} meters farther. Until your
  next turn, you take {penalty} on every defense roll.
examples:
  - title: Just in reach
    story: |
      A {weapon} reaches a foe {range} meters away and deals {damage} hearts. Its wielder is off balance for
      {rounds} rounds.
    run: attack
    illustration: yes
    given: {weapon: Sword, using: [Lunging Strike], attack: [6, 4], defense: [5, 4]}
    expect: {range: 2, damage: 1/2, rounds: 1}
  - title: Defending afterward
    run: creature
    illustration: yes
    given:
      creature: {virtues: {courage: 2}, attributes: {physical: 4}}
      when: [Lunging Strike]
    expect: {defense_pool: 3k2}
