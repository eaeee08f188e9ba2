# yaml-language-server: $schema=../../../schemas/tg/armor.json
name: Goron Steel Raiment
keywords: [goron armor, goron tunic, fireproof armor]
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
examples:
  - title: Taking a blow
    story: |
      A blow of {hit} hearts costs its wearer {damage} hearts.
    run: damage
    illustration: yes
    given: {hit: 2, armor: Goron Steel Raiment}
    expect: {damage: 1}
