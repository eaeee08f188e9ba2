# yaml-language-server: $schema=../../../schemas/tg/skills.json
name: Shield
keywords: [shield skill, block, guard]
summary: |
  Block attacks with a shield.
section: Skill List
attribute: Physical
virtues: Courage
uses: [Shield Defense, Using Skills]
text: |
  Your skill with any shield, be it a [[Mirror Shield]], a Hylian Shield or a Kokiri Shield. Roll it for a
  [[Shield Defense|shield defense]].
