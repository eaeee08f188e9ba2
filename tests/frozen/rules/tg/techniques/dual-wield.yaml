# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Dual Wield
aliases: [Dual Wielding]
keywords: [two weapons, two swords, two-weapon fighting, off hand, a weapon in each hand,
  fight with two weapons, akimbo, two daggers, two weapons at once]
summary: |
  With a Melee weapon in each hand, gain {bonus} against foes who have only one.
section: Melee Techniques
group: Melee
type: passive
xp: 4
half_price_for: Gerudo
requires: [Melee 3, Acrobatics 1]
needs: |
  A [[Melee]] weapon in each hand.
when: dual wielding
modifiers:
  - {to: defense pool, add: +0k1, unless: {foe: dual wielding}, as: bonus}
  - {to: attack pool, add: +0k1, if: {skill: Melee}, unless: {foe: [dual wielding, carrying a shield]}}
uses: [Dice Pools, Defending]
text: |
  Against an enemy who wields just one weapon, all your defense rolls gain {bonus}. If that enemy has no
  shield either, so do your attack rolls.

  A [[Gerudo]] pays half price.
examples:
  - title: A Gerudo's price
    story: |
      Others pay {entry.xp} XP, but a {people} pays {xp}.
    run: technique-cost
    given: {people: Gerudo}
    expect: {xp: 2}
