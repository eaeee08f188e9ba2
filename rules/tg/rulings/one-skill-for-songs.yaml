# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: One Skill for Songs
summary: |
  Are Instrument, Instruments, Music and ranks in songs different skills? No, they are one.
about: [Instrument, Playing Songs]
status: settled
editorial: yes
problem: |
  The rules for songs call their skill by four names.
reading: |
  All four are [[Instrument]].
why: |
  It is the only musical skill in the list, and that is its name there.
