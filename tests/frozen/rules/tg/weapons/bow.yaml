# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Bow
keywords: [arrows, archery, hero's bow, fairy bow, how far can a bow shoot, bow and arrow, longbow, shortbow,
  bow range]
summary: |
  Shoots arrows that deal {damage} hearts for each success, out to {range} spaces.
section: Ranged
class: ranged
skill: Ranged
virtue: Wisdom
damage: 1/2
range: 40
properties: [Projectile]
uses: [Attacks and Damage, Projectile]
text: |
  [[Load|Loading]] it is a free action.
