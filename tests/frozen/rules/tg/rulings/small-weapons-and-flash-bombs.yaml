# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Small Weapons and Flash Bombs
summary: |
  Small ranged weapons are the Light ones, and a flash bomb is a Deku Nut.
about: [Assassin's Training, Flash Bomb Vanish]
status: open
problem: |
  Shuriken, darts and flash bombs are not in the equipment lists, and no weapon is called small.
reading: |
  A ranged weapon is small if it is [[Light (ranged)|Light]]. A Melee weapon uses Wisdom if it is listed under
  that Virtue. A flash bomb is a [[Deku Nut]].
why: |
  The [[Throwing Knife]] is the nearest thing to a dart, and it is Light. The nut and the bomb are named as a
  pair. Both are inferences.
