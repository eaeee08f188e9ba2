# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Deku Nut
aliases: [Deku Nuts]
keywords: [flash bomb, stun grenade]
summary: |
  Deals no damage, but stuns in a small blast out to {range} spaces.
section: Ranged
class: ranged
skill: Ranged
virtue: Wisdom
damage: 0
range: 5
properties: [Thrown, Light, Stunning]
blast: 1
rests_on: {blast: The Deku Nut's Blast}
uses: [Attacks and Damage, Thrown, Light (ranged), Stunning]
text: |
  Its flash covers everything within {blast} spaces of the target.
examples:
  - title: All flash
    story: |
      Light and Stunning each lower the increment, which leaves {damage} hearts, with a range of {range}
      spaces.
    run: weapon
    expect:
      damage: 0
      range: 5
