# yaml-language-server: $schema=../../../schemas/tg/conditions.json
name: Miniaturized
aliases: [Miniaturised, Shrunk]
keywords: [tiny, small, minish, shrink, fit through a hole]
summary: |
  Shrunk to a tiny size, you are hard to hit or see, but fragile and unable to hurt anyone of normal size.
icon: arrow-collapse-all
section: Special Conditions
modifiers:
  - {to: mass, set: 0, as: mass}
  - {to: movement, times: 1/2, as: movement_times}
  - {to: damage dealt, times: 0, unless: {foe: Miniaturized}}
  - to: damage taken
    times: 2
    if: {attack: [melee, ranged, spell, song]}
    unless: {foe: Miniaturized}
    as: damage_times
    ruling: Flames Are Not an Attack
  - {to: guard, set: passive, if: {guard: [shield, parry]}, unless: {foe: Miniaturized}}
  - to: defense pool
    add: +2k2
    if: {guard: [passive, unskilled, acrobatics]}
    unless: {foe: Miniaturized}
    as: defense_bonus
  - {to: any pool, add: +2k2, if: {skill: Stealth}, unless: {foe: Miniaturized}, as: stealth_bonus}
uses: [Mass, Defending]
text: |
  You are tiny, usually 10 cm tall at most, and can slip through grates, holes and other gaps to match. Your
  [[Mass]] is {mass}, and you have {movement_times} of your Movement.

  Against creatures of normal size:

  - You deal them no damage, and they deal you {damage_times} times as much.
    [[rests on Flames Are Not an Attack]]
  - You cannot use a [[Shield Defense|shield defense]] or [[Parry]].
  - Your [[Passive Defense|passive]] and [[Acrobatic Defense|acrobatic]] defenses gain {defense_bonus}.
  - Your [[Stealth]] checks gain {stealth_bonus}.
examples:
  - title: Underfoot
    story: |
      A blow of {hit} hearts catches a tiny hero in {armor}, who loses {damage} hearts.
    run: damage
    illustration: yes
    given:
      hit: 1
      armor: Leather
      conditions: [Miniaturized]
    expect:
      damage: 1 3/4
  - title: Short legs
    story: |
      A shrunken {race} is {category}, with Movement {movement}.
    run: mass
    illustration: yes
    given:
      race: Kokiri
      conditions: [Miniaturized]
    expect:
      mass: 0
      category: Negligible
      movement: 3
  - title: Hard to hit and hard to see, but no shield
    run: creature
    illustration: yes
    given:
      creature: {virtues: {courage: 2}, attributes: {physical: 2}, equipment: [Sword, Iron Shield]}
      when: [Miniaturized]
      guard: shield
      skill: Stealth
    expect: {defense_pool: 4k4, pool: 4k3}
  - title: A tiny dodge
    run: creature
    illustration: yes
    given:
      creature: {attributes: {physical: 2}, skills: {acrobatics: 2}}
      when: [Miniaturized]
      guard: acrobatics
    expect: {defense_pool: 5k4}
  - title: A pinprick
    run: attack
    illustration: yes
    given: {weapon: Sword, when: [Miniaturized], attack: [6], defense: [2]}
    expect: {damage: 0}
  - title: Among the tiny, damage and shields are as usual
    run: attack
    illustration: yes
    given:
      weapon: Axe
      when: [Miniaturized]
      conditions: [Miniaturized]
      shield: Iron Shield
      attack: [6]
      defense: [2]
    expect: {damage: 1/2}
  - title: Among the tiny, so is defense
    run: attack
    illustration: yes
    given: {weapon: Axe, when: [Miniaturized], conditions: [Miniaturized], attack: [6], defense: "2k1: 2"}
    expect: {defense_pool: 2k1}
  - title: Among the tiny, so is hiding
    run: use
    illustration: yes
    given: {using: [Hiding], when: [Miniaturized], target_when: [Miniaturized], dice: "2k1: 6", defense: [2]}
    expect: {attack_pool: 2k1}
