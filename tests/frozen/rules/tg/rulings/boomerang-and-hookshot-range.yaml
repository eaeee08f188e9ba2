# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Boomerang and Hookshot Range
summary: |
  Both count as Thrown, and both reach their full listed range.
about: [Boomerang, Clawshot/Hookshot, Thrown]
status: settled
problem: |
  The [[Boomerang]] is [[Thrown]] but outranges that property. The [[Clawshot/Hookshot]] is said to follow the
  Thrown rules but does not list the property.
reading: |
  Treat both as Thrown in everything but range, which is {Boomerang.range} spaces for the one and
  {Clawshot/Hookshot.range} for the other.
why: |
  The note on each weapon grants it extra range.
