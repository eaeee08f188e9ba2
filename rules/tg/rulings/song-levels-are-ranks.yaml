# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Song Levels Are Ranks
summary: |
  What is a song's level? It is the Instrument rank that the song needs, and a song may skip levels.
about: [Playing Songs, Song of Embers, Tango of Tongues]
status: settled
editorial: yes
problem: |
  Songs speak of both levels and ranks. [[Song of Embers]] has no first level, and [[Tango of Tongues]] has no
  second level and no range.
reading: |
  Level and rank are one thing, and the gaps are simply gaps. The Tango's range is left to the GM.
why: |
  The rules for songs use both words for the same requirement, and nothing demands an effect at each rank.
