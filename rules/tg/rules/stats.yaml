# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Stats
keywords: [ability scores, maximum rank, highest rank, stat cap, what stats are there, virtues and attributes,
  how high can a stat go, skill cap, maximum skill rank, main stats, list of stats, what are virtues,
  what are attributes]
summary: |
  A character has Virtues, Attributes and skills, and none goes above rank {game.max_rank}.
section: Stats
text: |
  Three kinds of stat describe you. None can pass rank {game.max_rank}.

  | Kind | Which | What it does |
  |---|---|---|
  | Virtues | [[Power]], [[Wisdom]], [[Courage]] | Mainly decide how many dice you keep |
  | Attributes | [[Physical]], [[Mental]], [[Spiritual]] | Mainly decide how many dice you roll |
  | [[Skills]] | Mostly classes of item, such as bows or heavy weapons | Add to both |

  Virtues and Attributes are the main stats. A Virtue is your affinity with one part of the Triforce, and its
  outlook decides which deeds it suits. Ganon embodies Power, Zelda Wisdom and Link Courage, though each of
  them has something of all three. An Attribute is your ability in one broad area.

  Together they make your [[Dice Pools|dice pool]].
