# yaml-language-server: $schema=../../../schemas/lozas/abilities.json
name: Agility
keywords: [agility score, grab a ledge]
summary: |
  The ability for catching hold when pushed, and part of your battle maneuver score.
section: The post on magic
uses: [Ability Checks, Battle Maneuver Score]
text: |
  One of the three [[Ability Scores|abilities]]. With [[Body]], it sets your [[Battle Maneuver Score]]. You check it
  to catch hold of something when a [[Push]] throws you toward danger.
