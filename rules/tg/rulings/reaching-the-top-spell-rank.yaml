# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Reaching the Top Spell Rank
summary: |
  Is Magic 1 enough to try the top spell rank? No, even the best starting caster needs Magic 2.
about: [Spell Ranks, Cane of Byrna]
status: settled
editorial: yes
problem: |
  The original says that one rank in [[skill:Magic]], or one bought point of [[Mental]], opens up the top rank.
  But even a caster with 4 in Mental and in the Virtue gets only 5k4 from either. That keeps too few dice for
  {game.spell_ranks.5}.
reading: |
  That caster needs Magic 2, which gives 5k5.
why: |
  The remark is advice, and the rules for [[Dice Pools]] decide what can be rolled.
