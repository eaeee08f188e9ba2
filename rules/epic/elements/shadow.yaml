# yaml-language-server: $schema=../../../schemas/epic/elements.json
name: Shadow
keywords: [shadow magic, dark magic]
summary: |
  The element of a Hylian or Sheikah who invents spells of shadow.
section: Magic in General
uses: [Inventing Spells]
text: |
  A [[Hylian]] or [[Sheikah]] who chooses this element [[Inventing Spells|invents spells]] of shadow, and of
  nothing else. There is no list to pick from: the spells are yours to dream up.
