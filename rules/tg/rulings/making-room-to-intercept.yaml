# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Making Room to Intercept
summary: |
  Can an ally be too heavy for Intercept to move aside? We say no, whatever either of you weighs.
about: [Intercept]
status: open
problem: |
  Does [[Mass]] change how far [[Intercept]] pushes your ally? It does for other
  [[Forced Movement|forced movement]].
reading: |
  It does not. The ally moves {Intercept.aside} spaces.
why: |
  Otherwise a heavier ally would stay in the space that you must enter.
