# yaml-language-server: $schema=../../../schemas/lozas/rulings.json
name: Spells With No Duration
summary: |
  How long does a spell last if it does not say? The GM decides.
about: [Water Walk, See Through Wall, Floating Disk, Conjure Plank, Passwall, Detect Hidden, Ghost Sound, Telekinesis,
  Control Fire, Freeze Water, Sleep, Orb of Light, Fear]
status: open
problem: |
  These spells have lasting effects and no duration. Fear also has no range, and does not say whether it can be
  resisted.
reading: |
  We mark them as not given, and the GM decides.
why: |
  The durations that are given run from minutes to hours, so there is no default to infer.
