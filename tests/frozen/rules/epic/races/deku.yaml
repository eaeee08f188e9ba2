# yaml-language-server: $schema=../../../schemas/epic/races.json
name: Deku
summary: |
  A race that picks its spells from a list, now lost.
section: Magic in General
magic: spell list
uses: [Spell Lists, Magic]
text: |
  A Deku picks spells from a [[Spell Lists|spell list]], and starts with {game.starting_mp} MP. Nothing else
  about the race survives.
