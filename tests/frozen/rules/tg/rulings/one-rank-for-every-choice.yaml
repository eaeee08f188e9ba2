# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: One Rank for Every Choice
summary: |
  A rank after a list of skills applies to each of them.
about: [Balanced Charge, Charge Attack Mastery, Channel Spell]
status: settled
problem: |
  These requirements offer a choice of skills, with a rank after the last one only.
reading: |
  Whichever skill you use must have that rank.
why: |
  [[Lunging Strike]] and [[Intercept]] spell it out, with the same rank for each choice.
