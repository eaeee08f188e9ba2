# yaml-language-server: $schema=../../../schemas/tg/skills.json
name: Melee
keywords: [melee skill, swordsmanship, swordfighting, close combat, hand to hand]
summary: |
  Fight at close quarters with any weapon that is not Heavy.
section: Skill List
attribute: Physical
virtues: [Power, Wisdom, Courage]
uses: ["action:Attack", Using Skills]
text: |
  Your skill with a [[Sword]], a club, an [[Axe]] or any other close-combat weapon that [[skill:Heavy|Heavy]]
  does not cover. The weapon decides which Virtue you keep.
