# yaml-language-server: $schema=../../../schemas/tg/armor.json
name: Iron Knuckle Full Suit
keywords: [best armor, strongest armor, iron knuckle armor]
summary: |
  Heavy armor that stops {reduction} hearts of damage.
section: Heavy Armor
class: heavy
reduction: 1 1/4
qualities: [Reinforced]
uses: [Wearing Heavy Armor, Damage Reduction, Reinforced]
text: |
  You need [[Heavy Armor Training]] to wear it. It adds {game.armor_classes.heavy.mass} [[Mass]], takes as
  much from your Movement, and gives {game.armor_classes.heavy.penalty} to {game.armor_hinders}.
  [[rests on Armor Penalties in Full]]

  Being [[Reinforced]], it adds another {Reinforced.mass} Mass on top of that, which slows you by as much
  again. [[rests on Reinforced Armor Is Slower]] Its reduction already includes the reinforcement.
examples:
  - title: Heavy armor, reinforced
    story: |
      The plain suit would stop {plain_reduction} hearts, like any heavy armor. Reinforced, it stops
      {reduction} and adds {mass} Mass.
    run: armor
    expect:
      plain_reduction: 1
      reduction: 1 1/4
      mass: 3
      penalty: -2k2
