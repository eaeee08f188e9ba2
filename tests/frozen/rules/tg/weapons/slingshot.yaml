# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Slingshot
keywords: [sling, fairy slingshot, deku seeds, scattershot, catapult]
summary: |
  A pocket launcher that deals {damage} hearts for each success, out to {range} spaces.
section: Ranged
class: ranged
skill: Ranged
virtue: Courage
damage: 1/4
range: 20
properties: [Projectile, Light]
uses: [Attacks and Damage, Projectile, Light (ranged)]
text: |
  Small enough to hide, though it takes both hands to shoot.
examples:
  - title: Range that cancels out
    story: |
      Projectile lengthens its range and Light shortens it again, to {range} spaces.
    run: weapon
    expect:
      damage: 1/4
      range: 20
