# yaml-language-server: $schema=../../../schemas/tg/tags.json
name: Cling
keywords: [stick, latch on, gel attack]
summary: |
  A Gel's attack has this, and its rule was not in the excerpts that we have.
taken_from: GM Resources
standing: not seen
text: |
  The table of monsters puts this on the attack of the [[monster:Gel]], and gives it again in place of that
  attack's damage. The GM decides what it does.
