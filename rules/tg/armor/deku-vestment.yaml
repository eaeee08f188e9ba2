# yaml-language-server: $schema=../../../schemas/tg/armor.json
name: Deku Vestment
keywords: [wooden armor, leaf armor]
summary: |
  Light armor that stops {reduction} hearts of damage, but can burn.
section: Light Armor
class: light
reduction: 1/4
qualities: [Flammable]
uses: [Wearing Armor, Damage Reduction, Flammable]
text: |
  Anyone can wear it, at no cost in [[Mass]] or Movement.

  It is [[Flammable]].
examples:
  - title: Taking a blow
    story: |
      A blow of {hit} hearts costs its wearer {damage} hearts.
    run: damage
    illustration: yes
    given: {hit: 2, armor: Deku Vestment}
    expect: {damage: 1 3/4}
