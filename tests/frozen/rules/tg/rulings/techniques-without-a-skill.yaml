# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Techniques Without a Skill
summary: |
  A technique requires only what it lists, even if that includes no skill.
about: [Learning Techniques, Character Advancement]
status: settled
problem: |
  The introduction ties every technique to a skill. The racial ones and several general ones name none.
reading: |
  Each requires just what it lists.
why: |
  The chapter on techniques says only that most require a skill.
