# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Assassin's Training
keywords: [dagger damage, rogue, shuriken, darts, finesse weapons]
summary: |
  Wisdom Melee weapons and small ranged weapons deal {extra_damage} heart more.
section: Melee Techniques
group: Melee
type: passive
xp: 2
requires: [Melee 2, Wisdom 2]
modifiers:
  - to: increment
    add: 1/4
    if: {attack: melee, weapon_virtue: Wisdom}
    as: extra_damage
    ruling: Extra Damage Raises the Increment
  - {to: increment, add: 1/4, if: {property: Light (ranged)}, ruling: Extra Damage Raises the Increment}
rests_on: {modifiers: Small Weapons and Flash Bombs}
uses: [Attacks and Damage, Weapon Basics]
text: |
  You know where a small blade does the most harm. Add {extra_damage} heart to the increment of [[Melee]]
  weapons that use [[Wisdom]], and of small [[Ranged]] weapons such as darts and shuriken.
  [[rests on Extra Damage Raises the Increment]] A small weapon is one that is [[Light (ranged)|Light]].
  [[rests on Small Weapons and Flash Bombs]]
examples:
  - title: A deadlier dagger
    story: |
      In trained hands a {weapon} has an increment of {increment} hearts, so {successes} successes deal
      {damage} hearts.
    run: attack
    illustration: yes
    given:
      attacker:
        virtues: {wisdom: 2}
        attributes: {physical: 3}
        skills: {melee: 2}
        techniques: [Assassin's Training]
      weapon: Dagger
      attack: [6, 5, 2]
      defense: [4, 3, 3]
    expect: {increment: 1/2, successes: 2, damage: 1}
  - title: A small thrown blade gains as much
    run: attack
    illustration: yes
    given:
      attacker: {techniques: [Assassin's Training]}
      weapon: Throwing Knife
      attack: [6]
      defense: [2]
    expect: {increment: 1/2}
  - title: A sword gains nothing
    run: attack
    illustration: yes
    given:
      attacker: {techniques: [Assassin's Training]}
      weapon: Sword
      attack: [6]
      defense: [2]
    expect: {increment: 1/2}
