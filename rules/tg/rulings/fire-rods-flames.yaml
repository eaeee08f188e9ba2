name: Fire Rod's Flames
summary: |
  A Fire Rod's victim burns just as Burn's does: fire damage, at the start of its turn.
about: [Fire Rod]
status: settled
problem: |
  The damage that follows a hit comes "each round", with no type and no moment given.
reading: |
  It is fire damage, taken as the victim's turn begins.
why: |
  [[Burn]] lights the same flames, for the same damage and with the same way to put them out, and it gives both.
