# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Frozen Counts Once
summary: |
  Does Frozen change each increment, or the whole hit? It changes an attack's total, once.
about: [Frozen]
status: settled
problem: |
  Frozen's extra damage and its reduction could apply to each increment or to the whole attack.
reading: |
  Apply each once to an attack's total.
why: |
  Armor's [[Damage Reduction|reduction]] works that way, and Frozen uses the same term.
