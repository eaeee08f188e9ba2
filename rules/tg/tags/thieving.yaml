# yaml-language-server: $schema=../../../schemas/tg/tags.json
name: Thieving
keywords: [steal, rat bite]
summary: |
  A Rat's bite has this, and its rule was not in the excerpts that we have.
taken_from: GM Resources
standing: not seen
text: |
  The table of monsters puts this on the bite of the [[monster:Rat]]. The GM decides what it does.
