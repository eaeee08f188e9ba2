# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Dagger
aliases: [Knife]
keywords: [dirk, concealed weapon]
summary: |
  A small blade, easy to hide, that deals {damage} hearts for each success.
section: Melee
class: melee
skill: Melee
virtue: Wisdom
damage: 1/4
properties: [Piercing, Light]
uses: [Attacks and Damage, Piercing, Light (melee)]
text: |
  A knife for close work. To throw one, see [[Throwing Knife]].
examples:
  - title: A small blade
    story: |
      Being Light, a knife deals only {damage} hearts for each success.
    run: weapon
    expect:
      damage: 1/4
