# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Telekinesis
keywords: [move an object with my mind, lift from afar]
summary: |
  Slowly move an object of up to 50 pounds, within {range}.
flavor: |
  The key drifts off its hook, wobbling like a bee on its way home.
section: The post on spells
range: 100 feet
duration: not given
rests_on: {duration: Spells With No Duration}
uses: [Casting Spells]
text: |
  You lift and move one object within {range} that weighs 50 pounds or less. It can only wobble along, slowly and
  clumsily.
