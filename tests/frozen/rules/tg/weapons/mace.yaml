# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Mace
aliases: [Hammer, Pick]
keywords: [club, warhammer, bludgeon]
summary: |
  A one-handed bludgeon that deals {damage} hearts for each success and ignores some armor.
section: Melee
class: melee
skill: Melee
virtue: Power
damage: 3/4
properties: [Blunt, Unbalanced]
uses: [Attacks and Damage, Blunt, Unbalanced]
text: |
  A hammer or a pick counts as one too.
