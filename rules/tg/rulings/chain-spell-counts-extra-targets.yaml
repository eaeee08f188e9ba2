# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Chain Spell Counts Extra Targets
summary: |
  Does Chain Spell's limit count the first target? We say no: your Magic rank limits only the extra ones.
about: [Chain Spell]
status: open
problem: |
  The limit on targets may or may not include the spell's first one.
reading: |
  It counts only the extra targets.
why: |
  The sentence is about those, and [[Area Spell]] and [[Burst Spell]] also limit the thing that they charge
  for. This is an inference.
