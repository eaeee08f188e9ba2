# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Reaching the Top Spell Rank
summary: |
  The best starting caster needs Magic 2, not Magic 1, to have any chance at the top spell rank.
about: [Spell Ranks, Cane of Byrna]
status: settled
problem: |
  The original names a single rank in [[skill:Magic]], or a bought point of [[Mental]], as the least that opens
  up the top rank. For a caster with 4 in Mental and in the Virtue, each gives 5k4. That keeps too few dice for
  {game.spell_ranks.5}.
reading: |
  That caster needs Magic 2, which gives 5k5.
why: |
  The remark is advice, and the rules for [[Dice Pools]] decide what can be rolled.
