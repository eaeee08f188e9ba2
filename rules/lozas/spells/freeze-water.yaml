# yaml-language-server: $schema=../../../schemas/lozas/spells.json
name: Freeze Water
keywords: [freeze a pond, make ice, ice block]
summary: |
  Freeze a pond, or make a block of ice in larger water.
flavor: |
  Like cooling your soup, only much more so.
section: The post on spells
duration: not given
rests_on: {duration: Spells With No Duration}
uses: [Casting Spells]
text: |
  Blow on the surface of some water to freeze it. The wider the water, the thinner the ice.

  | Pond's width | Ice |
  |---|---|
  | 10 feet | Solid all through |
  | 20 feet | About 6 inches |
  | 30 feet | A thin skin |

  In larger water, you can instead make a 10-foot block of ice.
