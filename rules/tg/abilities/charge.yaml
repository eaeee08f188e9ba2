# yaml-language-server: $schema=../../../schemas/tg/abilities.json
name: Charge
keywords: [rush, rope]
summary: |
  The Rope has this, and its rule was not in the excerpts that we have.
taken_from: GM Resources
standing: not seen
text: |
  The table of monsters gives this to the [[monster:Rope]]. Anyone can take the [[action:Charge|Charge action]],
  and we do not know what this ability adds to that. Sheets and calculators add nothing.
