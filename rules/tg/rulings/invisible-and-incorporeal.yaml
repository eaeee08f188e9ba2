# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Invisible and Incorporeal
summary: |
  What does it mean to be invisible and incorporeal? Only what Magic Cape itself says.
about: [Magic Cape]
status: settled
editorial: yes
problem: |
  The spell makes you invisible and incorporeal, and neither is a condition with rules of its own.
reading: |
  You cannot be seen or attacked, you pass through solid things, and you cannot affect the physical world.
  Nothing more follows.
why: |
  The spell lists these effects, and no other rule uses either word.
