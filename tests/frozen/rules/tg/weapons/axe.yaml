# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Axe
keywords: [hatchet, battleaxe]
summary: |
  A one-handed axe that deals {damage} hearts for each success but weakens your active defense.
section: Melee
class: melee
skill: Melee
virtue: Power
damage: 3/4
properties: [Edged, Unbalanced]
uses: [Attacks and Damage, Edged, Unbalanced]
text: |
  It hits harder than a [[Sword]] and guards worse.
