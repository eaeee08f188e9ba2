# yaml-language-server: $schema=../../../schemas/epic/races.json
name: Sheikah
aliases: [Shiekah]
summary: |
  A race that chooses an element and invents its own spells.
flavor: |
  One red eye, painted on a wall where nobody was standing.
section: Magic in General
magic: element
uses: [Inventing Spells, Magic]
text: |
  A Sheikah chooses one element and [[Inventing Spells|invents spells]] for it, starting with {game.starting_mp} MP.
  Our source says nothing else about the race.
