# yaml-language-server: $schema=../../../schemas/epic/rules.json
name: Gaining Levels
aliases: [EXP]
keywords: [level up, leveling, progression table]
summary: |
  Battles earn experience, and each level brings more magic and better stats.
section: After the Battle
text: |
  Each battle earns you experience points (EXP or XP), which raise your level. Higher levels bring new spells and
  better stats, by progression tables that our source does not include.
