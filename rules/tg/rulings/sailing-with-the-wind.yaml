# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Sailing with the Wind
summary: |
  Does Wind's Requiem speed up a glider or a boat? Only if the GM adopts that option.
about: [Wind's Requiem]
status: open
problem: |
  A bracketed remark says that wind could double or halve Movement. Gliding and sailing have no rules.
reading: |
  Treat the remark as an optional rule. If your GM uses it, a following wind doubles a glider's or a boat's
  Movement, and a headwind halves it.
why: |
  The remark is worded as a suggestion.
