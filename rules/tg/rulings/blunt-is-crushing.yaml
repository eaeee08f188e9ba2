# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Blunt Is Crushing
summary: |
  Which weapons deal the crushing damage that shatters a Frozen creature? Blunt ones.
about: [Blunt, Frozen, Damage Types, Quake Medallion]
status: settled
problem: |
  A [[Frozen]] creature takes more from crushing attacks, but weapons are [[Blunt]], and only the
  [[Quake Medallion]] is called crushing.
reading: |
  Blunt and crushing are one type of damage.
why: |
  Frozen names it beside Piercing and Edged, the other two kinds of weapon.
