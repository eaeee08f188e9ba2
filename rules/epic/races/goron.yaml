# yaml-language-server: $schema=../../../schemas/epic/races.json
name: Goron
summary: |
  A race that uses no magic.
flavor: |
  A Goron sees no need for sorcery while there are still things to lift.
section: Magic in General
magic: none
text: |
  A Goron uses no [[Magic|magic]]. Our source says nothing else about the race.
