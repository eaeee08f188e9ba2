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
  - {to: defense pool, add: +0k1, unless: {foe: dual wielding}, as: bonus, ruling: Foes With One Weapon}
  - {to: attack pool, add: +0k1, if: {skill: Melee}, unless: {foe: [dual wielding, carrying a shield]},
    ruling: Foes With One Weapon}
uses: [Dice Pools, Defending]
text: |
  Against an enemy who wields just one weapon, all your defense rolls gain {bonus}. If that enemy has no
  shield, your attack rolls gain it too. A foe with no weapon at all counts as having one.
  [[rests on Foes With One Weapon]]

  A [[Gerudo]] pays half price.
examples:
  - title: Twin scimitars
    story: |
      Against a foe with one blade and no shield, this fighter attacks with {attack_pool}.
    run: attack
    illustration: yes
    given:
      attacker:
        virtues: {courage: 3}
        attributes: {physical: 4}
        skills: {melee: 3}
        techniques: [Dual Wield]
      weapon: Sword
      when: [dual wielding]
      attack: [6, 5, 3, 2, 1]
      defense: [5, 5, 2, 2, 1]
    expect: {attack_pool: 6k5}
  - title: Her defense gains too
    run: creature
    illustration: yes
    given:
      creature: {virtues: {courage: 3}, attributes: {physical: 4}, techniques: [Dual Wield]}
      when: [dual wielding]
    expect: {defense_pool: 4k4}
  - title: Nothing with a single blade
    run: creature
    illustration: yes
    given:
      creature: {attributes: {physical: 2}, techniques: [Dual Wield]}
    expect: {defense_pool: 2k1}
  - title: Nothing when both sides do it
    run: attack
    illustration: yes
    given:
      attacker: {attributes: {physical: 2}, techniques: [Dual Wield]}
      defender: {attributes: {physical: 2}, techniques: [Dual Wield]}
      weapon: Sword
      when: [dual wielding]
      defender_when: [dual wielding]
      attack: [6]
      defense: [2]
    expect: {attack_pool: 2k1, defense_pool: 2k1}
  - title: Nothing for a spell
    run: use
    illustration: yes
    given:
      user: {attributes: {mental: 2}, techniques: [Dual Wield]}
      using: [Burn]
      when: [dual wielding]
      dice: [6]
      defense: [2]
    expect: {attack_pool: 2k1}
  - title: A Gerudo's price
    story: |
      Others pay {entry.xp} XP, but a {people} pays {xp}.
    run: technique-cost
    given: {people: Gerudo}
    expect: {xp: 2}
