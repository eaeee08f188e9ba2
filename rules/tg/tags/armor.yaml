# yaml-language-server: $schema=../../../schemas/tg/tags.json
name: Armor
keywords: [armour tag, armored object]
summary: |
  Physical damage to it is lowered by X, but not below Y.
taken_from: GM Resources
written: Armor X (Y)
text: |
  The damage increment of a physical attack on it falls by X, to no less than Y. No unit is given.

  The game's combat rules take armor off an attack's total instead, and we follow them. See
  [[Armor Comes Off the Total]].
