# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Improvised
aliases: [Improvised Weapon, Deku Stick]
keywords: [hit with a rod, hit with a book, makeshift weapon, fight with a chair, use anything as a weapon,
  torch as a weapon]
summary: |
  A rod, tome or Deku stick swung as a weapon deals {damage} hearts for each success.
section: Melee
class: melee
skill: Melee
virtue: Wisdom
damage: 1/4
properties: [Special]
improvised: yes
uses: [Attacks and Damage]
text: |
  Something never made for hitting, such as a rod, a tome or a Deku stick. Its damage already includes the
  penalty of {game.improvised_penalty} hearts for being improvised.
