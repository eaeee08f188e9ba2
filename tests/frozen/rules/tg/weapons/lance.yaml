# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Lance
keywords: [horseback, mounted weapon, joust, jousting]
summary: |
  A rider's weapon that deals {damage} hearts for each success.
section: Melee
class: melee
skill: Melee
virtue: Courage
damage: 3/4
properties: [Piercing, Unbalanced]
gm_judges: |
  Mounts, and the extra damage on a charge.
uses: [Attacks and Damage, Piercing, Unbalanced]
text: |
  You can use it only while mounted. It deals extra damage on a [[action:Charge|charge]], but the amount is
  never given.
