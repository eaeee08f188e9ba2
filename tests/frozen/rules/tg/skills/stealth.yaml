# yaml-language-server: $schema=../../../schemas/tg/skills.json
name: Stealth
keywords: [sneak, hide, move silently, stealth skill, pickpocket, steal]
summary: |
  Hide and move unnoticed.
section: Skill List
attribute: Physical
virtues: Wisdom
uses: [Hiding, Hidden, Using Skills]
text: |
  Roll it to sneak and to [[Hiding|hide]], against a foe's [[Perception]]. Win, and you are [[Hidden]] from
  that foe.
