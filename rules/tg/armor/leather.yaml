# yaml-language-server: $schema=../../../schemas/tg/armor.json
name: Leather
aliases: [Leather Armor, Leather Armour]
keywords: [tunic, starting armor, green tunic, kokiri tunic, lightest armor]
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
    given: {hit: 2, armor: Leather}
    expect: {damage: 1 3/4}
