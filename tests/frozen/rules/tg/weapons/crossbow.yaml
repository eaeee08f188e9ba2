# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Crossbow
keywords: [bolts, reload]
summary: |
  Shoots bolts that deal {damage} hearts for each success, out to {range} spaces, but is slow to load.
section: Ranged
class: ranged
skill: Ranged
virtue: Wisdom
damage: 1
range: 40
properties: [Projectile, Heavy]
uses: [Attacks and Damage, Projectile, Heavy (ranged)]
text: |
  It hits harder than a [[Bow]], but you spend an action to [[Load]] each shot.
