# yaml-language-server: $schema=../../../schemas/tg/skills.json
name: Perception
keywords: [spot, notice, search, listen, detect, find secrets, spot a trap, look around, spot a hidden enemy,
  awareness, investigate, insight, hear, listen at a door]
summary: |
  Notice what, or who, is hidden.
section: Skill List
attribute: Spiritual
virtues: Wisdom
uses: [Hiding, Using Skills]
text: |
  Roll it to spot a concealed detail or creature. It opposes the [[Stealth]] of anyone [[Hiding|hiding]] from
  you.
