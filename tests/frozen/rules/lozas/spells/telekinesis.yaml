# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Telekinesis
keywords: [move an object with my mind, lift from afar]
summary: |
  Slowly move an object of up to 50 pounds, within {range}.
section: The post on spells
range: 100 feet
duration: not given
uses: [Casting Spells]
text: |
  You lift and move one object within {range} that weighs 50 pounds or less. It can only wobble along, slowly and
  clumsily.
