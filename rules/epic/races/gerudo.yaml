# yaml-language-server: $schema=../../../schemas/epic/races.json
name: Gerudo
summary: |
  A race that uses no magic.
flavor: |
  They crossed the desert to get here, and are not impressed by your dungeon.
section: Magic in General
magic: none
text: |
  A Gerudo uses no [[Magic|magic]]. Our source says nothing else about the race.
