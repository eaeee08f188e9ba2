# yaml-language-server: $schema=../../../schemas/epic/races.json
name: Goron
summary: |
  A race that uses no magic.
section: Magic in General
magic: none
text: |
  A Goron uses no [[Magic|magic]]. Nothing else about the race survives.
