# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Striking Back at Range
summary: |
  Riposte and Counter Attack deal the damage of the weapon in your hand, to any attacker.
about: [Riposte, Counter Attack]
status: open
problem: |
  Can you hurt an attacker who is out of reach? Neither [[Riposte]] nor [[Counter Attack]] limits the
  distance, and Counter Attack names no weapon.
reading: |
  Both use the weapon in your hand, and armor counts against them. We add no limit on distance, though a GM
  may well want one.
why: |
  Counter Attack treats its dice as an attack's, and neither technique mentions reach.
