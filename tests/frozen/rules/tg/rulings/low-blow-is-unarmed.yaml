# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Low Blow Is Unarmed
summary: |
  Low Blow is an unarmed attack.
about: [Low Blow]
status: settled
problem: |
  It names no roll and no weapon.
reading: |
  Roll an [[Brawl|unarmed]] attack.
why: |
  Its one requirement is [[Brawler]].
