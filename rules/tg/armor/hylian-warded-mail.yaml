# yaml-language-server: $schema=../../../schemas/tg/armor.json
name: Hylian Warded Mail
keywords: [hylian armor, knight armor]
summary: |
  Heavy armor that stops {reduction} hearts of damage.
section: Heavy Armor
class: heavy
reduction: 1
uses: [Wearing Heavy Armor, Damage Reduction]
text: |
  You need [[Heavy Armor Training]] to wear it. It adds {game.armor_classes.heavy.mass} [[Mass]], takes as
  much from your Movement, and gives {game.armor_classes.heavy.penalty} to {game.armor_hinders}.
  [[rests on Armor Penalties in Full]]

  Despite its name, it is not listed as [[Warded]], so it is no help against spells.
  [[rests on What Warded Does]]
examples:
  - title: Taking a blow
    story: |
      A blow of {hit} hearts costs its wearer {damage} hearts.
    run: damage
    illustration: yes
    given: {hit: 2, armor: Hylian Warded Mail}
    expect: {damage: 1}
