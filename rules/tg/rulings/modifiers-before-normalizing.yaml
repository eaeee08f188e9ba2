# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Modifiers Before Normalizing
keywords: [order of modifiers, stacking bonuses]
summary: |
  Do you normalize a pool before or after its bonuses and penalties? After them all, and only once.
about: [Dice Pools, Normalizing a Pool, Cripple, Mambo of the Beast]
status: settled
problem: |
  Normalizing before a modifier can give a different pool from normalizing after it, and no rule sets the
  order.
reading: |
  Apply all modifiers to the pool, then [[Normalizing a Pool|normalize]] it once.
why: |
  [[Cripple]] and the beast's attack in [[Mambo of the Beast]] both work in that order.
