# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Ice and Cold Are One
summary: |
  Ice damage and cold damage are the same type.
about: [Damage Types, Goron, Zora, "spell:Freeze", Ice Rod, "property:Resistance", Ice Arrow]
status: settled
problem: |
  Gorons and Zora are weak to ice, but [[spell:Freeze|Freeze]] and the [[Ice Rod]] deal cold damage.
reading: |
  They are one type, called ice here.
why: |
  The Ice Rod and [[Ice Arrow]] each use both words for one effect.
