name: Extra Damage Raises the Increment
summary: |
  A technique's extra damage counts for each success.
about: [Goron Might, Assassin's Training, Backstab]
status: open
problem: |
  These techniques add "damage", which could go on the increment or once on the total.
reading: |
  Add it to the increment. The character sheet gives Goron Might's to every attack but a spell or a song.
why: |
  [[Brawler]] plainly means the increment by that word, while [[Edged]] takes care to say that it adds to the
  total.
