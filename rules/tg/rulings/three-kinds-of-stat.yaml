# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Three Kinds of Stat
summary: |
  Do skills count as stats, and is there one for tools? Skills are stats, but none of them covers tools.
about: [Stats, Using Skills]
status: settled
editorial: yes
problem: |
  The introduction counts three kinds of stat and a later section two. The introduction also cites tools as a
  skill, and the list has no such thing.
reading: |
  Virtues, Attributes and skills are all stats. For a tool that no skill covers, roll an Attribute and a
  Virtue.
why: |
  The later section counts only the main stats, and still caps skills with them. The list of skills is more
  specific than a passing mention.
