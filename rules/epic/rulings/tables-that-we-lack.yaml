# yaml-language-server: $schema=../../../schemas/epic/rulings.json
name: Tables That We Lack
former_names: The Lost Tables
summary: |
  Where are the spell lists, the progression tables and the XP awards? They are not in our source, so the DM
  supplies them.
about: [Magic, Spell Lists, Gaining Levels, After the Battle]
status: open
problem: |
  Players are sent to spell lists and to tables of spells and stats by level. None is in our source, and
  neither is any amount of XP.
reading: |
  The DM must supply them. We have made none up.
why: |
  We have not seen a row of any of them.
