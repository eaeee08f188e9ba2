# yaml-language-server: $schema=../../../schemas/tg/tags.json
name: Burn
keywords: [flammable object, torch, catch fire, ignite]
summary: |
  Once lit, it burns for X turns and is then destroyed.
taken_from: GM Resources
written: Burn X
text: |
  When something with the Ignite tag hits it, it catches fire and has Ignite itself. It lasts X turns, and is
  then destroyed. If X is -1, it burns forever.

  | Thing | X |
  |---|---|
  | Ice | 0 |
  | Deku Stick | 3 |
  | Keese | -1 |
  | Torch | -1 |

  The rule for Ignite itself was not in our excerpts.
