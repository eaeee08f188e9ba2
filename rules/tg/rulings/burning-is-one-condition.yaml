# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Burning Is One Condition
summary: |
  Is Burning a condition? Yes. Burn and the Fire Rod cause the same one, and the Song of Embers can ease it.
about: [Burning, "spell:Burn", Fire Rod, Song of Embers]
status: settled
editorial: yes
problem: |
  The [[Song of Embers]] treats Burning as a condition, but it is not listed as one.
reading: |
  A burning creature takes {Burning.damage} hearts of fire damage as its turn starts, until
  {Burning.actions_to_end} actions put it out.
why: |
  [[spell:Burn|Burn]] and the [[Fire Rod]] agree on the amount and the cure, and Burn supplies the rest.
