# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: One Rank for Every Choice
summary: |
  In "Melee or Heavy 2", does the rank go with both skills? Yes, with whichever you use.
about: [Balanced Charge, Charge Attack Mastery, Channel Spell]
status: settled
editorial: yes
problem: |
  These requirements offer a choice of skills, with a rank after the last one only.
reading: |
  Whichever skill you use must have that rank.
why: |
  [[Lunging Strike]] and [[Intercept]] spell it out, with the same rank for each choice.
