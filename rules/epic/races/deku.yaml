# yaml-language-server: $schema=../../../schemas/epic/races.json
name: Deku
summary: |
  A race that picks its spells from a list, which our source does not include.
flavor: |
  Half the bushes in the forest are only bushes. The rest are listening.
section: Magic in General
magic: spell list
uses: [Spell Lists, Magic]
text: |
  A Deku picks spells from a [[Spell Lists|spell list]], and starts with {game.starting_mp} MP. Our source
  says nothing else about the race.
