# yaml-language-server: $schema=../../../schemas/tg/armor.json
name: Chain Mail
aliases: [Chainmail]
keywords: [hauberk, mail]
summary: |
  Medium armor that stops {reduction} hearts of damage.
section: Medium Armor
class: medium
reduction: 1/2
uses: [Wearing Armor, Damage Reduction]
text: |
  Anyone can wear it. It adds {game.armor_classes.medium.mass} [[Mass]], takes as much from your Movement, and
  gives {game.armor_classes.medium.penalty} to {game.armor_hinders}.
  [[rests on Armor Penalties in Full]]
examples:
  - title: Taking a blow
    story: |
      A blow of {hit} hearts costs its wearer {damage} hearts.
    run: damage
    illustration: yes
    given: {hit: 2, armor: Chain Mail}
    expect: {damage: 1 1/2}
