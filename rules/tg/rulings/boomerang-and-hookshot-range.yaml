# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Boomerang and Hookshot Range
summary: |
  Do the Boomerang and the Hookshot lose range for being Thrown? No, both reach as far as they list.
about: [Boomerang, Clawshot/Hookshot, Thrown]
status: settled
editorial: yes
problem: |
  [[Thrown]] weapons normally have half range, yet the [[Boomerang]] is Thrown and flies farther than that. The
  [[Clawshot/Hookshot]] is said to follow the Thrown rules too, but does not list the property.
reading: |
  Both are thrown weapons with extra range. The Boomerang flies {Boomerang.range} spaces, and the Hookshot's
  chain reaches {Clawshot/Hookshot.range}. In every other way they work like any Thrown weapon.
why: |
  Each has a note that gives it the extra range.
