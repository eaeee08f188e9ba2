name: Shield Defense
aliases: [Block, Shield Defence]
keywords: [how do I block, how do shields work, raise my shield, blocking]
summary: |
  As an active defense, roll Shield with Courage and take your shield's reduction off any damage.
section: Actions in Combat
uses: [Active Defense, Damage Reduction, Spells Against Armor and Shields]
text: |
  Choose this when you take [[Active Defense]] or [[Total Defense]]. Roll [[skill:Shield]] with [[Courage]]
  against the attack.

  If damage gets through, your shield's [[Damage Reduction|reduction]] comes off it, on top of your armor's.
  Most shields stop {Iron Shield.reduction} heart.

  A blocked attack still touches the shield even when it does no damage. That can matter if it is electrified,
  say.
