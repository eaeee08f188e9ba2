# yaml-language-server: $schema=../../../schemas/tg/abilities.json
name: Surprise
keywords: [ambush, burrow, turn invisible, surprise attack]
summary: |
  It hides with one action, and rolls to catch its targets unawares.
taken_from: GM Resources
action: single
gm_judges: |
  Its pool, what opposes it, and what a surprise attack gains. [[rests on What Surprise Gives]]
text: |
  With one action, the monster hides. It then makes a check of [[Physical]] [[Wisdom]] for a surprise attack on
  one target or several. The authors left the pool as an open question, and name no benefit.
  [[rests on What Surprise Gives]]

  Their examples are Bongo-Bongo, who turns invisible, Queen Gohma, who scuttles away, and the Lanmola, which
  digs.
