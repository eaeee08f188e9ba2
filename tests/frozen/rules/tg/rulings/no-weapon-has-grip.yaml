# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: No Weapon Has Grip
summary: |
  Tripshot works with no listed weapon; let the Clawshot or Hookshot use it.
about: [Tripshot]
status: open
problem: |
  It needs a ranged weapon with Grip, a property that appears nowhere else.
reading: |
  As printed it cannot be used. We suggest that the GM allow the [[Clawshot/Hookshot]].
why: |
  It is the one listed weapon that takes hold of its target.
