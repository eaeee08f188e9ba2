# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Paying for Explosive Shot
summary: |
  Each Explosive Shot costs one bomb or its listed MP, not both.
about: [Explosive Shot]
status: settled
problem: |
  It lists a fixed MP cost, while its text asks for a bomb or for the MP of a spell that it never names.
reading: |
  Pay one [[Bomb]] or {Explosive Shot.mp} MP.
why: |
  No other reading uses both the listed cost and the text.
