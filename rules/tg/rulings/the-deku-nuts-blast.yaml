# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: The Deku Nut's Blast
summary: |
  How do you roll a Deku Nut's blast? As for an Explosive weapon, without the added damage.
about: [Deku Nut, Explosive]
status: settled
problem: |
  A [[Deku Nut]] has a blast zone but is not [[Explosive]], so nothing says how to roll against those inside
  it.
reading: |
  Roll as for an Explosive weapon, and add nothing to the increment.
why: |
  Its blast zone is the same as that property's, while its listed damage leaves the bonus out.
