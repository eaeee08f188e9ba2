# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Small Weapons and Flash Bombs
summary: |
  Which ranged weapons are small, and what is a flash bomb? We take the Light ones, and the Deku Nut.
about: [Assassin's Training, Flash Bomb Vanish]
status: open
problem: |
  Shuriken, darts and flash bombs are not in the equipment lists, and no weapon is called small.
reading: |
  - A small ranged weapon is one that is [[Light (ranged)|Light]].
  - A Wisdom weapon is one that is listed under Wisdom, whichever Virtue you keep with it.
  - A flash bomb is a [[Deku Nut]].
why: |
  The [[Throwing Knife]] is the nearest thing to a dart, and it is Light. The nut and the bomb are named as a
  pair. Both are inferences.
