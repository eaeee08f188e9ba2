# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Goron Might
keywords: [fire punch, flaming fists, goron punch]
summary: |
  Every attack of yours deals {extra_damage} heart more, as fire if you wish.
section: Racial Techniques
group: Racial
type: passive
xp: 3
requires: [Goron, Brawler]
modifiers:
  - to: increment
    add: 1/4
    unless: {attack: [spell, song]}
    as: extra_damage
    ruling: Extra Damage Raises the Increment
  - {to: damage type, add: fire, unless: {attack: [spell, song]}, when: striking with fire}
uses: [Attacks and Damage, Damage Types]
text: |
  Add {extra_damage} heart to the damage of your attacks. You may make any of those attacks a fire attack.
