# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Character Advancement
aliases: [Advancement, Spending XP]
keywords: [level up, leveling, xp cost, raise a skill, raise a stat, increase an attribute, improve a virtue,
  how much does a rank cost, experience, spend xp, rank up, get stronger, upgrade my character,
  cost of a skill rank, cost to raise a virtue, cost to raise an attribute, progression, get better stats,
  improve my stats, buy ranks, train a skill, xp table, what can I spend xp on, cost to level up,
  how do I get better, cost of the next rank, learn a new skill, raise physical, raise power,
  between sessions]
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

  [[Hearts and Magic Points|Hearts and magic points]] grow mostly through rewards, which XP cannot buy. Raising
  [[Physical]] or [[Mental]] adds to them too.
examples:
  - title: A Virtue, all the way up
    story: |
      After the free rank, the steps cost {costs} XP. The running totals are {totals}.
    run: advancement
    given:
      stat: virtue
      rank: 6
    expect:
      costs: [10, 15, 20, 25, 30]
      totals: [10, 25, 45, 70, 100]
  - title: An Attribute, all the way up
    story: |
      After the free rank, the steps cost {costs} XP. The running totals are {totals}.
    run: advancement
    given:
      stat: attribute
      rank: 6
    expect:
      costs: [6, 9, 12, 15, 18]
      totals: [6, 15, 27, 42, 60]
  - title: A skill, from nothing
    story: |
      The steps cost {costs} XP. The running totals are {totals}.
    run: advancement
    given:
      stat: skill
      rank: 6
    expect:
      costs: [1, 2, 3, 4, 5, 6]
      totals: [1, 3, 6, 10, 15, 21]
  - title: Beyond a beginner's reach
    story: |
      Going from skill rank {start} to {rank} costs {xp} XP. A new character has only {game.creation.xp}, so
      that rank must be earned in play.
    run: advancement
    given:
      stat: skill
      start: 3
      rank: 4
    expect:
      xp: 4
