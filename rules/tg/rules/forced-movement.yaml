name: Forced Movement
keywords: [knockback, knock back, push, pushed, how far is it knocked back, pushback, thrown back]
summary: |
  A push goes farther for each Mass category that the target is lighter than the pusher, and less far for each
  that it is heavier.
section: Mass Categories
spaces_per_category: 1
heavy_armor_categories: 1
uses: [Mass, Knockback]
text: |
  When [[Knockback]], a [[Shove]] or another effect moves a creature, compare its [[Mass]] category with that
  of whoever moves it:

  - For each category that the target is **lighter**, add {spaces_per_category} spaces.
  - For each category that it is **heavier**, take off {spaces_per_category} spaces.

  For this purpose, anyone in [[Wearing Heavy Armor|heavy armor]] counts as {heavy_armor_categories} category
  heavier.

  Being moved this way provokes no [[Opportunity Attacks|opportunity attacks]].
