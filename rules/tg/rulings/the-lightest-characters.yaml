# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: The Lightest Characters
summary: |
  Can a Deku Scrub or Korok trade down to Mass 1? Yes.
about: [Mass, Character Generation, Deku Scrub, Korok]
status: settled
editorial: yes
problem: |
  Player characters are said to have Mass 2 to 7. But a [[Deku Scrub]] or [[Korok]] who trades Mass for
  Movement at creation has Mass 1.
reading: |
  The trade is legal, so the true range is 1 to 7.
why: |
  The stated range only describes what is normal, and the trade has no such limit.
