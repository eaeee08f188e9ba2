# yaml-language-server: $schema=../../../schemas/epic/elements.json
name: Lightning
keywords: [lightning element, thunder]
summary: |
  The element of a Hylian or Sheikah who invents spells of lightning.
section: Magic in General
uses: [Inventing Spells]
text: |
  A [[Hylian]] or [[Sheikah]] who chooses this element [[Inventing Spells|invents spells]] of lightning
  and no others. It has no list of its own.
