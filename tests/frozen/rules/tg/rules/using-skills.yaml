# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Using Skills
aliases: [Skills]
keywords: [skill ranks, what do skills do, untrained, no skill, unskilled check, skill bonus, new skill,
  how do skills work, how many dice does a skill add, roll without the skill, what does a skill rank give,
  skill dice]
summary: |
  Each odd rank in a skill adds a rolled die, and each even rank a kept die.
section: Skills
uses: [Dice Pools, Pairing Attributes and Virtues]
text: |
  On a check that involves a skill, each odd rank adds a die to those you [[Dice Pools|roll]], and each even
  rank adds one to those you keep. Ranks are also the chief requirement for
  [[Learning Techniques|techniques]].

  As in the video games, most skills are about using items, and most serve both in and out of a fight.
  [[Ranged]] also solves puzzles, when you hit a far target or land a bomb on an obstacle. [[Stealth]] and
  [[Perception]] can matter greatly in combat, given the right techniques.

  If no skill covers a task, roll the [[Pairing Attributes and Virtues|Attribute and Virtue]] that fit it.

  The authors chose simplicity over simulation. They would add a skill to fill a real gap, but wanted few
  skills, each broad enough to keep its owner busy. A talent too narrow to be a skill should be a general
  technique that gives a bonus, as [[Lore]] is. A specialty within a skill, such as intimidation within
  [[Sway]], should be a passive technique.
