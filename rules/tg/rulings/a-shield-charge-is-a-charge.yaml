# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: A Shield Charge Is a Charge
summary: |
  Shield Charge weakens your defense as any Charge does, and what helps a charge helps it.
about: [Shield Charge]
status: open
problem: |
  Do the rules of a [[action:Charge]] cover [[Shield Charge]]? It has you charge, but repeats none of them.
reading: |
  They do. You defend at {action:Charge.defense_penalty} afterward, and [[Balanced Charge]] and
  [[Charge Attack Mastery]] both count.
why: |
  It uses the action's name and costs the same double action.
