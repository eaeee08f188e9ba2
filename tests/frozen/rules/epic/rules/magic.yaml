# yaml-language-server: $schema=../../../schemas/epic/rules.json
name: Magic
aliases: [Magic in General]
keywords: [who can use magic, starting MP]
summary: |
  Every race but the Gorons and Gerudo casts spells, and starts with {game.starting_mp} MP.
section: Magic in General
uses: [Inventing Spells, Spell Lists, Magic in Battle]
text: |
  Your race decides your magic.

  - A [[Hylian]] or [[Sheikah]] picks an element and [[Inventing Spells|invents spells]] for it.
  - A [[Zora]], [[Kokiri]] or [[Deku]] picks from a [[Spell Lists|spell list]].
  - A [[Goron]] or [[Gerudo]] has none.

  A magic user starts with {game.starting_mp} MP. The race's spell progression table says how many spells you know
  at each [[Gaining Levels|level]].
examples:
  - title: No magic for a Goron
    story: |
      A new {race} has no spells, and no MP to cast them with.
    run: magic
    given: {race: Goron}
    expect: {mp: 0}
