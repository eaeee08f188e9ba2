# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: The Caster Is Spared
keywords: [do I hit myself, friendly fire, hit my allies]
summary: |
  Does an attack that spreads out from you hit you too? We say that it hits your allies, but not you.
about: [Din's Fire, Ether Medallion, Quake Medallion, Bombos Medallion, Burst Spell, Lightning Shield]
status: open
problem: |
  Each of these strikes every creature in an area that has you at its center. None says whether that includes
  you.
reading: |
  Such an attack spares you, and nobody else. An area that you place elsewhere, as with [[Area Spell]] or
  [[Faultline]], does catch you if you stand in it.
why: |
  Otherwise you could never use one without attacking yourself. This is an inference, and one spell tells
  against it: the [[Cane of Somaria]] spares its user in so many words.
