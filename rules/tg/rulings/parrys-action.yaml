# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Parry's Action
summary: |
  Does Parry cost an action of its own? No, the listed action is the Active Defense itself.
about: [Parry]
status: settled
editorial: yes
problem: |
  Parry is passive, which should cost nothing, yet it lists a single action.
reading: |
  You spend the usual action on [[Active Defense]], and nothing more.
why: |
  Parry only changes which dice that action rolls.
