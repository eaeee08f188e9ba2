# yaml-language-server: $schema=../../../schemas/tg/armor.json
name: Deku Vestment
keywords: [wooden armor, leaf armor]
summary: |
  Light armor that takes {reduction} hearts off each attack, but can burn.
section: Light Armor
class: light
reduction: 1/4
qualities: [Flammable]
uses: [Wearing Armor, Damage Reduction, Flammable]
text: |
  Anyone can wear it, at no cost in [[Mass]] or Movement.

  It is [[Flammable]].
