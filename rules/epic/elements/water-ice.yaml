# yaml-language-server: $schema=../../../schemas/epic/elements.json
name: Water/Ice
aliases: [Water, Ice]
keywords: [water magic]
summary: |
  The element of a Hylian or Sheikah who invents spells of water and ice.
section: Magic in General
uses: [Inventing Spells]
text: |
  Water and ice count as one element. A [[Hylian]] or [[Sheikah]] who chooses this element
  [[Inventing Spells|invents spells]] of water and ice, and of nothing else. There is no list to pick from:
  the spells are yours to dream up.
