# yaml-language-server: $schema=../../../schemas/tg/songs.json
name: Song of Time
keywords: [time block, blocks of time, time travel, move blue blocks, ocarina of time]
summary: |
  Moves the Blocks of Time in a room.
flavor: |
  Nobody remembers learning it. Everybody has heard it before.
section: Songs
action: double
uses: [Playing Songs]
modes:
  - name: Move Blocks of Time
    rank: 1
    gm_judges: |
      Where the blocks go.
    text: |
      The room's Blocks of Time shift as the GM has planned. This is chiefly for puzzles and for clearing a
      way.
  - name: Slip through time
    rank: 1
    standing: unwritten
    text: |
      A note suggests nudging the party's place in time, by too little to break the game, and gives no rule.
      [[Magic and Songs]] expects time travel to need a higher rank than moving blocks, but no rank is set.
