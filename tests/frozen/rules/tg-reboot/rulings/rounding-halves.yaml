# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Rounding Halves
summary: |
  Trial and error rounds down; the other halves are for your table to round.
about: [Learning, Water Penalties, Sailing, Searching]
status: open
problem: |
  Dice are halved for trial and error and for a search in combat, movement is halved in water, and the wind is
  halved when tacking. None says how to round.
reading: |
  Trial and error rounds down. For the rest, choose. The calculators keep half a square as it is, and round a
  search's dice down unless you tell them otherwise.
why: |
  Half is a ceiling in trial and error, and rounding up would break it. The other rules give no such hint.
