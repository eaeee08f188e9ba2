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
extra_damage: 1/4
sheet:
  improves:
    - {skill: Melee, virtue: Wisdom}
    - property: Light (ranged)
uses: [Attacks and Damage, Weapon Basics]
text: |
  Add {extra_damage} heart to the damage of [[Melee]] weapons that use [[Wisdom]], and of small [[Ranged]]
  weapons such as darts and shuriken.
