# yaml-language-server: $schema=../../../schemas/epic/elements.json
name: Fire
keywords: [fire element]
summary: |
  The element of a Hylian or Sheikah who invents spells of fire.
section: Magic in General
uses: [Inventing Spells]
text: |
  A [[Hylian]] or [[Sheikah]] who chooses this element [[Inventing Spells|invents spells]] of fire, and of
  nothing else. There is no list to pick from: the spells are yours to dream up.
