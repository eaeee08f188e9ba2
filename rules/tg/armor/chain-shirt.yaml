# yaml-language-server: $schema=../../../schemas/tg/armor.json
name: Chain Shirt
keywords: [mail shirt]
summary: |
  Light armor that stops {reduction} hearts of damage.
section: Light Armor
class: light
reduction: 1/4
uses: [Wearing Armor, Damage Reduction]
text: |
  Anyone can wear it, at no cost in [[Mass]] or Movement.
examples:
  - title: Taking a blow
    story: |
      A blow of {hit} hearts costs its wearer {damage} hearts.
    run: damage
    illustration: yes
    given: {hit: 2, armor: Chain Shirt}
    expect: {damage: 1 3/4}
