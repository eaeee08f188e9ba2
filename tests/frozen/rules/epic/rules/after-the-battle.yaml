# yaml-language-server: $schema=../../../schemas/epic/rules.json
name: After the Battle
keywords: [loot the bodies, gold, battle rewards, loot after a fight, spoils]
summary: |
  Search the fallen for gold and gear, and collect your experience.
section: After the Battle
uses: [Gaining Levels]
text: |
  Search every fallen enemy: most carry gold, weapons or something else worth having. The battle also earns you
  [[Gaining Levels|experience]].
