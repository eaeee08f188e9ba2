# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Ice and Cold Are One
summary: |
  Are ice damage and cold damage different? No, they are one type.
about: [Damage Types, Goron, Zora, "spell:Freeze", Ice Rod, "property:Resistance", Ice Arrow]
status: settled
editorial: yes
problem: |
  Gorons and Zora are weak to ice, but [[spell:Freeze|Freeze]] and the [[Ice Rod]] deal cold damage.
reading: |
  They are one type, called ice here.
why: |
  The Ice Rod and [[Ice Arrow]] each use both words for one effect.
