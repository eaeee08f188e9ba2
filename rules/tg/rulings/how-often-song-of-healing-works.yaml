# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: How Often Song of Healing Works
summary: |
  How often can you play Song of Healing? As printed there is no limit, though its authors considered once a
  dungeon.
about: [Song of Healing]
status: open
problem: |
  "Once per dungeon" stands beside the effect only as a question. Without it the song is of the first rank, and
  heals the whole party for free as often as they like.
reading: |
  There is no limit. A GM who wants wounds to matter should adopt the one in the note.
why: |
  A question is not a rule, and [[Playing Songs]] sets no limit at this rank.
