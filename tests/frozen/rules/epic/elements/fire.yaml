# yaml-language-server: $schema=../../../schemas/epic/elements.json
name: Fire
keywords: [fire element]
summary: |
  The element of a Hylian or Sheikah who invents spells of fire.
section: Magic in General
uses: [Inventing Spells]
text: |
  A [[Hylian]] or [[Sheikah]] who chooses this element [[Inventing Spells|invents spells]] of fire
  and no others. It has no list of its own.
