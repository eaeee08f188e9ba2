name: Character Advancement
aliases: [Advancement, Spending XP]
keywords: [level up, leveling, xp cost, raise a skill, raise a stat, increase an attribute, improve a virtue,
  how much does a rank cost, experience]
summary: |
  A new rank costs its number times {game.rank_cost.virtue} XP for a Virtue, {game.rank_cost.attribute} for an
  Attribute or {game.rank_cost.skill} for a skill.
section: Character Advancement
uses: [Awarding XP, Learning Techniques]
text: |
  Spend [[Awarding XP|XP]] as you please, paying for each rank in turn up to rank {game.max_rank}.

  | To gain | Pay in XP |
  |---|---|
  | A rank in a Virtue | {game.rank_cost.virtue} × the new rank |
  | A rank in an Attribute | {game.rank_cost.attribute} × the new rank |
  | A rank in a skill | {game.rank_cost.skill} × the new rank |
  | A technique | The cost in its entry |

  Rank {game.creation.starting_rank} of a Virtue or Attribute is free. Virtues are meant to be very hard to
  raise, and to change little in a typical campaign.

  [[Learning Techniques|Techniques]] are special attacks and abilities tied to a skill, such as Link's
  [[Spin Attack]]. The more advanced ones ask for higher skill ranks, and some for a Virtue too.

  [[Hearts and Magic Points|Hearts and magic points]] grow mostly through rewards, not XP.
