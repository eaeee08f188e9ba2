# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Counter Attack Requires the Virtue
summary: |
  Is the Wisdom that Counter Attack requires a skill? No, it is the Virtue.
about: [Counter Attack]
status: settled
editorial: yes
problem: |
  Its requirement marks Wisdom as a skill, and there is no such skill.
reading: |
  It requires the Virtue [[Wisdom]].
why: |
  That is the game's only Wisdom, and [[Assassin's Training]] requires it in the same way.
