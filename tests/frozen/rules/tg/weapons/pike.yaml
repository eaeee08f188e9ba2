# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Pike
keywords: [spear, polearm, trident]
summary: |
  A long two-handed spear that deals {damage} hearts for each success.
section: Melee
class: melee
skill: Melee
virtue: Courage
damage: 1/2
properties: [Piercing, Reach]
uses: [Attacks and Damage, Piercing, Reach]
text: |
  A spear long enough to strike a foe who is not next to you.
