# yaml-language-server: $schema=../../../schemas/lozas/abilities.json
name: Body
keywords: [body score]
summary: |
  The ability that joins Agility in your battle maneuver score.
section: The post on magic
uses: [Ability Checks, Battle Maneuver Score]
text: |
  One of the three [[Ability Scores|abilities]]. With [[Agility]], it sets your [[Battle Maneuver Score]].
