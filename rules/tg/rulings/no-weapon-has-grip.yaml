# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: No Weapon Has Grip
summary: |
  Which weapon can make a Tripshot? No listed one has Grip, so we suggest allowing the Clawshot or Hookshot.
about: [Tripshot]
status: open
problem: |
  It needs a ranged weapon with Grip, and no listed weapon has that property. The GM Resources use Grip as a tag
  for things that can take hold of an anchor, such as a wooden post.
reading: |
  As printed it cannot be used. We suggest that the GM allow the [[Clawshot/Hookshot]].
why: |
  It is the one listed weapon that takes hold of its target.
