# yaml-language-server: $schema=../../../schemas/tg/skills.json
name: Magic
keywords: [magic skill, spellcasting, wizard, mage, sorcery]
summary: |
  Cast spells, whether learned or held in an item.
section: Skill List
attribute: Mental
virtues: [Power, Wisdom, Courage]
uses: [Casting Spells, Using Skills]
text: |
  Your skill at [[Casting Spells|casting]] true magic: the spells of *Ocarina of Time*, the medallions of *A
  Link to the Past*, and the powers of items such as the [[Cane of Somaria]], the [[Fire Rod]] and the
  [[Cane of Byrna]].

  Ranks teach you no spells: each is an inventory item that you must come by in play, as you would a sword or
  a hookshot.
