# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: No Ranged Weapon Is Piercing
summary: |
  Which weapon can make a Penetrating Shot? No listed one qualifies, so we suggest allowing bows and crossbows.
about: [Penetrating Shot]
status: open
problem: |
  It needs a [[Piercing]] ranged weapon. Piercing is a melee property, and no ranged weapon has it.
reading: |
  As printed it cannot be used. We suggest that the GM allow the [[Bow]] and the [[Crossbow]].
why: |
  Arrows and bolts are the listed missiles most likely to pass through a body.
