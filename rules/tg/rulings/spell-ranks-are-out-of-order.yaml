# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Spell Ranks Are Out of Order
summary: |
  Is a higher spell rank always harder? No. With a large pool, the second rank is easier than the first, and
  the fourth is easier than the third.
about: [Spell Ranks]
status: settled
editorial: yes
problem: |
  The ranks are listed as going from easiest to hardest. That holds for small pools, but not once you roll
  five dice or more and keep enough of them. Then {game.spell_ranks.2} is easier than {game.spell_ranks.1},
  and {game.spell_ranks.4} is easier than {game.spell_ranks.3}.
reading: |
  The ranks and their difficulties stay as printed. The examples on [[Spell Ranks]] give the true chances.
why: |
  Spells print their own difficulties, so reordering the list would change no roll. A higher rank does still
  shut out those who keep too few dice.
