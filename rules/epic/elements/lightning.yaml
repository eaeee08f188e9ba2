# yaml-language-server: $schema=../../../schemas/epic/elements.json
name: Lightning
keywords: [lightning element, thunder]
summary: |
  The element of a Hylian or Sheikah who invents spells of lightning.
section: Magic in General
uses: [Inventing Spells]
text: |
  A [[Hylian]] or [[Sheikah]] who chooses this element [[Inventing Spells|invents spells]] of lightning, and
  of nothing else. There is no list to pick from: the spells are yours to dream up.
