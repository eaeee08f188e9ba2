# yaml-language-server: $schema=../../../schemas/lozas/abilities.json
name: Wisdom
keywords: [wisdom score]
summary: |
  The ability that you check to keep your magic from draining, and to craft spells.
section: The post on magic
uses: [Ability Checks]
text: |
  One of the three [[Ability Scores|abilities]]. Anyone checks it after using one of the [[Magic Items]]. A sage
  also checks it for the day's [[Casting Spells|last spell]], and for [[Spell Crafting]].
