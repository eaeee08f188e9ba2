# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Great Mace
aliases: [Megaton Hammer]
keywords: [skull hammer, maul, two-handed hammer, magic hammer, big hammer, sledgehammer, warhammer]
summary: |
  A huge hammer that deals {damage} hearts for each success but weakens every defense.
section: Heavy
class: melee
skill: Heavy
virtue: Power
damage: 1 3/4
properties: [Blunt, Unbalanced, Heavy]
uses: [Attacks and Damage, Blunt, Unbalanced, Heavy (melee)]
text: |
  An oversized bludgeon, such as the Megaton Hammer. After each swing you must [[Recover]].
