# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: What Prone Does
summary: |
  Being prone lasts until you stand up, and any penalty is for the GM to set.
about: [Prone, Stand Up, Staggering Blow, Shove]
status: open
problem: |
  Many effects knock a creature prone, but the state is never defined. [[Staggering Blow]] alone inflicts
  "Knockdown", which is not defined either.
reading: |
  Knockdown means being knocked prone. You stay so until you [[Stand Up]]. This compendium adds no penalty, so
  the GM decides whether there is one.
why: |
  Prone is the only such state in the game, and the action that ends it is its only rule.
