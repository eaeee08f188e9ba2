# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Rolling for Area Techniques
summary: |
  Rubble Spray and Volley compare dice with each defender; other area techniques use a group check.
about: [Rubble Spray, Volley, Spin Attack, Area Spell, Burst Spell, Chain Spell, Group Opposed Checks]
status: settled
problem: |
  Area attacks are meant to use a [[Group Opposed Checks|group opposed check]]. [[Rubble Spray]] and
  [[Volley]] instead describe one roll that each target defends against, and [[Spin Attack]] does not say. Nor
  do the techniques that spread a spell over several targets.
reading: |
  For those two, make an [[Opposed Checks|opposed check]] against each target, with the same attack dice.
  Spin Attack uses the group check, as does an opposed spell that has been spread. Whatever either does for
  each success, it then does for each degree of failure. An unopposed spell keeps its own check.
why: |
  A technique's own text overrides the general rule, and the general rule covers the rest.
