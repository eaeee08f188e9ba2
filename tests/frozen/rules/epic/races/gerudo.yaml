# yaml-language-server: $schema=../../../schemas/epic/races.json
name: Gerudo
summary: |
  A race that uses no magic.
section: Magic in General
magic: none
text: |
  A Gerudo uses no [[Magic|magic]]. Nothing else about the race survives.
