# yaml-language-server: $schema=../../../schemas/epic/races.json
name: Goron
summary: |
  A race that uses no magic.
section: Magic in General
magic: none
text: |
  A Goron uses no [[Magic|magic]]. Our source says nothing else about the race.
