# yaml-language-server: $schema=../../../schemas/tg/skills.json
name: Heavy
keywords: [heavy weapons, heavy skill, big weapons, two-handed weapons]
summary: |
  Fight with huge melee weapons.
section: Skill List
attribute: Physical
virtues: Power
uses: ["action:Attack", Recover, Using Skills]
text: |
  Your skill with huge, mighty melee weapons, such as the [[Ball and Chain]], the
  [[Great Sword|Biggoron Sword]] or the Skull Hammer. After each attack with one, you must [[Recover]].
