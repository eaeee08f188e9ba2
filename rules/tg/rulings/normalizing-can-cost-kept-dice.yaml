# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Normalizing Can Cost Kept Dice
summary: |
  Do you always keep as many dice as your Virtue? Not if your Attribute is lower.
about: [Difficulty, Normalizing a Pool]
status: settled
editorial: yes
problem: |
  The advice on [[Difficulty]] says that only your Virtue decides how many dice you keep without a skill. Yet
  a low Attribute forces you to normalize, so that 1k3 keeps only two.
reading: |
  Normalize as usual. A high Virtue needs an Attribute to match.
why: |
  Normalizing is a rule, and the other passage is rough advice on setting tasks.
examples:
  - title: Strong will, weak body
    story: |
      An untrained character with Physical {attribute} and Power {virtue} rolls {pool}.
    run: pool
    illustration: yes
    given:
      attribute: 1
      virtue: 3
    expect:
      pool: 2k2
