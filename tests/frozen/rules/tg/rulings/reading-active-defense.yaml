# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Reading Active Defense
summary: |
  An active defense lasts until your next turn, needs no skill, and dodges with Wisdom.
about: [Active Defense, Defending, Acrobatic Defense, Acrobatics, Total Defense]
status: settled
problem: |
  The overview of combat has an active defense last for the next round and use Shield or Acrobatics. The
  action lasts until your next turn and allows an unskilled defense too. [[Acrobatics]] lists two Virtues, but
  its defense names one.
reading: |
  It lasts until your next turn, and may be unskilled. An acrobatic defense keeps [[Wisdom]], never
  [[Courage]].
why: |
  The action's own entry is the most specific rule on all three points.
