# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Damage of a Thrown Shield
summary: |
  A thrown shield's increment is its reduction; the GM decides the rest.
about: [Shield Throw]
status: open
problem: |
  It gives no damage, and does not say whether a skill helps or the shield comes back.
reading: |
  The increment equals the shield's reduction. The character sheet adds no skill; ask your GM about that, and
  about getting the shield back.
why: |
  [[Shield Attack]], which it requires, sets a shield's damage that way.
