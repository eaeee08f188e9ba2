# yaml-language-server: $schema=../../../schemas/tg/skills.json
name: Ranged
keywords: [ranged skill, archery, shoot, throw, marksmanship]
summary: |
  Shoot and throw, bombs included.
section: Skill List
attribute: Physical
virtues: [Power, Wisdom, Courage]
uses: ["action:Attack", Load, Opportunity Attacks, Using Skills]
text: |
  Your skill with a [[Bow]], a [[Crossbow]] or anything thrown, a [[Bomb]] or [[Bombchu]] included. The weapon
  decides which Virtue you keep.
