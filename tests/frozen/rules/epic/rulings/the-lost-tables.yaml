# yaml-language-server: $schema=../../../schemas/epic/rulings.json
name: The Lost Tables
summary: |
  The spell lists, the progression tables and the XP awards are all lost.
about: [Magic, Spell Lists, Gaining Levels, After the Battle]
status: open
problem: |
  Players are sent to spell lists and to tables of spells and stats by level. None is in the surviving text, and
  neither is any amount of XP.
reading: |
  The DM must supply them. We have made none up.
why: |
  No row of any of them survives.
