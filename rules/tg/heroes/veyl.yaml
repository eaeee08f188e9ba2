# yaml-language-server: $schema=../../../schemas/tg/heroes.json
name: Veyl
keywords: [mage, wizard, caster, pregen, sample character]
summary: |
  A Twili scholar who came to study daylight, and finds it overrated.
ours: yes
role: Spellcaster
character:
  race: Twili
  virtues: {power: 3, wisdom: 3, courage: 1}
  attributes: {physical: 2, mental: 4, spiritual: 1}
  skills: {magic: 3, melee: 2, perception: 1}
  techniques: [Charge Spell]
  equipment: [Blast, Freeze, Staff, Spell Focus]
text: |
  Veyl has few hearts, so stand behind a friend. Slow a foe with [[spell:Freeze]], and finish it with
  [[spell:Blast]]. Keep the [[Staff]] for when your MP runs out.
