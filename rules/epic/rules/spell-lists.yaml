# yaml-language-server: $schema=../../../schemas/epic/rules.json
name: Spell Lists
keywords: [Zora spells, Kokiri spells, Deku spells]
summary: |
  A Zora, Kokiri or Deku picks from {game.spells_per_level} listed spells at each level.
section: Magic in General
uses: [Magic, Magic in Battle]
text: |
  A [[Zora]], [[Kokiri]] or [[Deku]] takes spells from a list, which offers {game.spells_per_level} at each level.
  The authors advise picking those that will matter most in play. Our source does not include the lists.
examples:
  - title: A new Zora mage
    story: |
      A {race} starts with {mp} MP, and has {spells} spells to pick from at each level.
    run: magic
    given: {race: Zora}
    expect: {spells: 10, mp: 10}
