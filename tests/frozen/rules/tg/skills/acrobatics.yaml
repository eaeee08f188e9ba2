# yaml-language-server: $schema=../../../schemas/tg/skills.json
name: Acrobatics
keywords: [agility, tumble, backflip, wall run, parkour, long jump, flip, balance, gymnastics]
summary: |
  Dodge, flip, leap and run along walls.
section: Skill List
attribute: Physical
virtues: [Wisdom, Courage]
uses: [Acrobatic Defense, Using Skills]
text: |
  The skill of nimble characters like Sheik: running along walls, backflips, long jumps and so on. You can
  also [[Acrobatic Defense|defend]] with it in place of [[skill:Shield|Shield]].
