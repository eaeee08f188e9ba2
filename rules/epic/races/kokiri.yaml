# yaml-language-server: $schema=../../../schemas/epic/races.json
name: Kokiri
summary: |
  A race that picks its spells from a list, which our source does not include.
flavor: |
  The forest sings its children to sleep, and some of them remember the words.
section: Magic in General
magic: spell list
uses: [Spell Lists, Magic]
text: |
  A Kokiri picks spells from a [[Spell Lists|spell list]], and starts with {game.starting_mp} MP. Our source
  says nothing else about the race.
