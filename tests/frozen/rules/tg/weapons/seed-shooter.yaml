# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Seed Shooter
keywords: [ricochet, bounce a shot]
summary: |
  Shoots ricocheting seeds that deal {damage} hearts for each success, out to {range} spaces.
section: Ranged
class: ranged
skill: Ranged
virtue: Wisdom
damage: 1/4
range: 20
properties: [Special, Projectile, Light]
uses: [Attacks and Damage, Projectile, Light (ranged)]
text: |
  A seed bounces off any surface that is hard and flat enough, such as a wall, and flies on until it has gone
  {range} spaces.
