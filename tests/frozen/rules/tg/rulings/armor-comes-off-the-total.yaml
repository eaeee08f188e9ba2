# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Armor Comes Off the Total
keywords: [armor per hit or per success]
summary: |
  Subtract armor once from an attack's whole damage, not from each increment.
about: [Damage Reduction, Attacks and Damage, Wearing Armor]
status: settled
problem: |
  The introduction has armor lower the damage increment, so that it would count once for every success. The
  combat rules take it from the attack's total.
reading: |
  Multiply the increment by the successes, then subtract armor once.
why: |
  The combat rules are later and fuller, and the original's example of Kiln and the moblin follows them.
