# yaml-language-server: $schema=../../../schemas/tg/skills.json
name: Instrument
aliases: [Instruments, Music]
keywords: [ocarina, flute, drums, play music, perform, bard, song skill, harp, guitar, pipes, baton, sing]
summary: |
  Play the songs that bend reality.
section: Skill List
attribute: Spiritual
virtues: [Power, Wisdom, Courage]
rests_on: {virtues: The Roll for a Song}
uses: [Playing Songs, Using Skills]
text: |
  Your skill at [[Playing Songs|playing songs]] that bend reality, on an ocarina, a flute, drums or the like.
  Ranks teach you no songs: each is an inventory item that you must come by in play, as you would a sword or a
  hookshot.

  The authors put a question mark beside [[Power]] as a Virtue for this skill. We allow it.
  [[rests on The Roll for a Song]]
