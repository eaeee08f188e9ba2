# yaml-language-server: $schema=../../../schemas/tg/heroes.json
name: Nerrin
keywords: [bard, cleric, support, pregen, sample character]
summary: |
  A Zora harpist who keeps the party alive so as to have an audience.
ours: yes
role: Musician and healer
character:
  race: Zora
  virtues: {power: 1, wisdom: 3, courage: 3}
  attributes: {physical: 2, mental: 2, spiritual: 3}
  skills: {instrument: 3, magic: 2, ranged: 1}
  techniques: [Lore (History)]
  equipment: [Song of Healing, Heal, Slingshot, Spell Focus]
text: |
  Cast [[spell:Heal]] in a fight, and play the [[Song of Healing]] after it. In between, stay back and use
  your [[Slingshot]].
