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
    if: {skill: Melee, weapon_virtue: Wisdom}
    as: extra_damage
    ruling: Extra Damage Raises the Increment
  - {to: increment, add: 1/4, if: {property: Light (ranged)}, ruling: Extra Damage Raises the Increment}
uses: [Attacks and Damage, Weapon Basics]
text: |
  Add {extra_damage} heart to the damage of [[Melee]] weapons that use [[Wisdom]], and of small [[Ranged]]
  weapons such as darts and shuriken.
