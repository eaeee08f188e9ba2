# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: The Kokiri's Fairy
summary: |
  What can a Kokiri's fairy do? That is up to the GM, and we let Fairy Insight mark one target at a time.
about: [Kokiri]
status: open
problem: |
  Fairy Companion was never written. Fairy Insight has no duration and no limit on targets.
reading: |
  The GM decides what the fairy can do. Fairy Insight lasts on one target until you mark another.
why: |
  That is the narrowest reading that needs no invented duration.
