# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Brawler
keywords: [better punches, martial arts, fist fighting, monk, more unarmed damage]
summary: |
  Your unarmed attacks deal {damage} heart a success and keep any Virtue.
section: Miscellaneous Techniques
group: Miscellaneous
type: passive
xp: 2
requires: [Melee 3]
modifiers:
  - {to: increment, set: 1/2, as: damage, if: {weapon: Brawl}}
  - {to: virtue, add: [Courage, Power, Wisdom], if: {weapon: Brawl}}
uses: [Brawl, Attacks and Damage]
text: |
  Your [[Brawl|unarmed]] increment rises from {Brawl.damage} heart to {damage} heart. For those attacks, keep
  whichever you like of [[Power]], [[Wisdom]] and [[Courage]].
examples:
  - title: A strong right arm
    story: |
      A brawler keeps Power, her best Virtue, and rolls {attack_pool}. Her {successes} successes deal {damage}
      hearts.
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {power: 4}, attributes: {physical: 3}, skills: {melee: 3}, techniques: [Brawler]}
      attack: [6, 5, 3, 2, 1]
      defense: [5, 4, 4, 2, 1]
    expect: {attack_pool: 5k5, increment: 1/2, successes: 2, damage: 1}
  - title: A dagger is unchanged
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {power: 2}, attributes: {physical: 2}, techniques: [Brawler]}
      weapon: Dagger
      attack: [6]
      defense: [2]
    expect: {attack_pool: 2k1, increment: 1/4}
