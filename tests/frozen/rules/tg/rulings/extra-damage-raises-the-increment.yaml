# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Extra Damage Raises the Increment
summary: |
  A technique's extra damage counts for each success.
about: [Goron Might, Assassin's Training, Backstab, Stonefist Suplex]
status: open
problem: |
  [[Goron Might]], [[Assassin's Training]] and [[Backstab]] add "damage", which could go on the increment or
  once on the total.
reading: |
  Add it to the increment. Goron Might's goes on every attack but a spell or a song, so it also raises the
  listed increment of [[Stonefist Suplex]].
why: |
  [[Brawler]] plainly means the increment by that word, while [[Edged]] takes care to say that it adds to the
  total.
