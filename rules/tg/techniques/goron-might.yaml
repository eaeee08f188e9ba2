# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Goron Might
keywords: [fire punch, flaming fists, goron punch]
summary: |
  Every attack of yours deals {extra_damage} heart more, as fire if you wish.
section: Racial Techniques
group: Racial
type: passive
xp: 3
requires: [Goron, Brawler]
modifiers:
  - to: increment
    add: 1/4
    unless: {attack: [spell, song]}
    as: extra_damage
    ruling: Extra Damage Raises the Increment
  - {to: damage type, add: fire, unless: {attack: [spell, song]}, when: striking with fire}
uses: [Attacks and Damage, Damage Types]
text: |
  Add {extra_damage} heart to the increment of your attacks, other than spells and songs.
  [[rests on Extra Damage Raises the Increment]] Whenever you like, one of those attacks deals fire damage.
examples:
  - title: A burning fist
    story: |
      A {attacker.race} brawler's increment is {increment} hearts. He strikes with fire, so {successes}
      successes cost a {target} {damage} hearts.
    run: attack
    illustration: yes
    given:
      attacker:
        race: Goron
        virtues: {power: 3}
        attributes: {physical: 3}
        skills: {melee: 3}
        techniques: [Brawler, Goron Might]
      target: Korok
      when: [striking with fire]
      attack: [6, 5, 2, 1]
      defense: [4, 3, 3, 1]
    expect: {increment: 3/4, successes: 2, damage: 3}
  - title: A mace without the fire
    run: attack
    illustration: yes
    given:
      attacker: {techniques: [Goron Might]}
      target: Korok
      weapon: Mace
      attack: [6]
      defense: [2]
    expect: {damage: 1}
  - title: Nothing for a spell
    run: attack
    illustration: yes
    given:
      attacker: {techniques: [Goron Might]}
      target: Korok
      using: [Blast]
      when: [striking with fire]
      attack: [6]
      defense: [2]
    expect: {damage: 1/2}
