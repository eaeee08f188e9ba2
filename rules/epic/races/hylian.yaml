# yaml-language-server: $schema=../../../schemas/epic/races.json
name: Hylian
aliases: [Hylain]
summary: |
  A race that chooses an element and invents its own spells.
flavor: |
  Each of them grew up on tales of a hero in green, and privately checked whether the hat would suit.
section: Magic in General
magic: element
uses: [Inventing Spells, Magic]
text: |
  A Hylian chooses one element and [[Inventing Spells|invents spells]] for it, starting with {game.starting_mp} MP.
  Our source says nothing else about the race.
