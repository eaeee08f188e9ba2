# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Sword
aliases: [Hero's Sword, Short Sword, Scimitar]
keywords: [blade, kokiri sword, sword damage, longsword, broadsword, ordon sword, one-handed sword]
summary: |
  A one-handed blade that deals {damage} hearts for each success and helps your active defense.
section: Melee
class: melee
skill: Melee
virtue: Courage
damage: 1/2
properties: [Edged, Balanced]
uses: [Attacks and Damage, Edged, Balanced]
text: |
  Any ordinary blade, from a short sword or scimitar to the Hero's Sword. Finer ones are
  [[High-Quality Weapons]].
examples:
  - title: The plain increment
    story: |
      Neither property touches the base, so a typical sword deals {damage} hearts for each success.
    run: weapon
    expect:
      damage: 1/2
