# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Sailing with the Wind
summary: |
  Wind changes a glider's or a boat's speed only if the GM adopts that option.
about: [Wind's Requiem]
status: open
problem: |
  A bracketed remark says that wind could double or halve Movement. Gliding and sailing have no rules.
reading: |
  It is an optional rule.
why: |
  It is worded as a suggestion.
