# yaml-language-server: $schema=../../../schemas/tg/conditions.json
name: Miniaturized
aliases: [Miniaturised, Shrunk]
keywords: [tiny, small, minish, shrink, fit through a hole]
summary: |
  Shrunk to a tiny size, you are hard to hit or see, but fragile and unable to hurt anyone of normal size.
section: Special Conditions
modifiers:
  - {to: mass, set: 0, as: mass}
  - {to: movement, times: 1/2, as: movement_times}
  - {to: damage dealt, times: 0, unless: {foe: Miniaturized}}
  - {to: damage taken, times: 2, unless: {foe: Miniaturized}, as: damage_times}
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

  - You deal them no damage, and their damage to you is multiplied by {damage_times}.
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
