# yaml-language-server: $schema=../../../schemas/epic/races.json
name: Zora
summary: |
  A race that picks its spells from a list, which our source does not include.
flavor: |
  Every river is a rumor, and the Zora hear it first.
section: Magic in General
magic: spell list
uses: [Spell Lists, Magic]
text: |
  A Zora picks spells from a [[Spell Lists|spell list]], and starts with {game.starting_mp} MP. Our source
  says nothing else about the race.
