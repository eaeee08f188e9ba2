# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Techniques Without a Skill
summary: |
  Must every technique require a skill? No, each requires only what it lists.
about: [Learning Techniques, Character Advancement]
status: settled
editorial: yes
problem: |
  The introduction ties every technique to a skill. The racial ones and several general ones name none.
reading: |
  Each requires just what it lists.
why: |
  The chapter on techniques says only that most require a skill.
