# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Damage Types
keywords: [elements, elemental damage, weakness, vulnerability, fire damage, ice damage, cold damage,
  lightning, electric, crushing, shadow damage, light damage, evil, double damage, elemental weakness,
  vulnerable, resistances and immunities, take half damage, take extra damage from fire, element chart,
  weak to an element, resistant to an element]
summary: |
  Some damage has a type, such as fire or ice, which matters when the target is weak to it or resists it.
section: Races
standing: undefined
uses: [Attacks and Damage, Damage Reduction]
text: |
  The original never lists its types of damage. By itself a type does nothing. It matters only where a race, a
  condition or a piece of gear names it. These are the ones in use:

  | Type | Dealt by, for example | Matters to |
  |---|---|---|
  | Fire | [[Din's Fire]] | [[Deku Scrub]], [[Korok]], [[Goron]], [[Frozen]], [[property:Flammable]] gear |
  | Ice, or cold | [[Ice Rod]] | Goron, [[Zora]] |
  | Electricity | [[Ether Medallion]] | Only [[property:Resistance]] |
  | Shadow, or evil | Nothing listed | [[Kokiri]], [[Twili]] |
  | Light | Nothing listed | Twili |
  | Edged and piercing | [[Edged]] and [[Piercing]] weapons | Frozen |
  | Blunt, or crushing [[rests on Blunt Is Crushing]] | [[Blunt]] weapons, [[Quake Medallion]] | Frozen |
  | Heavy | [[skill:Heavy]] weapons [[rests on Heavy Damage]] | [[Miniblin]] |

  Armor can have Resistance to a type of damage, such as fire, cold or electricity.
examples:
  - title: Dry wood
    story: |
      A burning brand deals {hit} hearts of fire to a {target} in {armor}, who loses {damage} hearts.
    run: damage
    illustration: yes
    given:
      hit: 1
      damage_type: fire
      target: Deku Scrub
      armor: Leather
    expect:
      damage: 1 3/4
