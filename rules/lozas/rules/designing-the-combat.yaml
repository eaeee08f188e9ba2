# yaml-language-server: $schema=../../../schemas/lozas/rules.json
name: Designing the Combat
keywords: [LOZAS design goals, fast combat]
summary: |
  Fights should be quick and simple to run, but not easy.
section: The post on combat
standing: design note
text: |
  Fights in Zelda are quick. They are seldom the main event, and are short and intense when they are. So combat
  here should be fast and simple to run, with room for clever tactics, and still be dangerous.

  The author's method was to build the bare bones, add the core mechanics, and stop. If playtesting showed a
  gap, the first question would be whether the GM had coped. If so, [[GM Rulings|a ruling]] might serve as
  well as a new rule.
