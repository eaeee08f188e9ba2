# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Airblade
aliases: [Air Blade]
keywords: [wind slash, sage attack spell, wind blade]
summary: |
  A blade of wind deals {damage} slashing damage within {range}.
flavor: |
  The grass lies down in a neat line, a moment before the sound arrives.
section: The post on spells
range: 60 feet
damage: 1d6
uses: [Casting Spells]
text: |
  You hone the wind to an edge and slash at something within {range}, for {damage} slashing damage.
