# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Weapon Modulation
aliases: [Weapon Modulation Options, Agility Weapons]
keywords: [customize a weapon, finesse weapon, attack with Agility, make a weapon piercing]
summary: |
  A weapon can give up some damage to gain piercing damage, or to roll Agility.
section: Weapon modulation options
uses: [Piercing Damage]
text: |
  Many weapons handle alike, and these trades set them apart. The authors left room for more.

  - **Piercing.** Lose {game.modulation.standard_lost} standard damage, to no less than 0, and gain
    {game.modulation.piercing_gained} [[Piercing Damage|piercing damage]].
    [[rests on Weak Weapons Gain Full Piercing]]
  - **Agility.** Lose {game.modulation.agility_cost} hearts of damage, and roll Agility in place of Brawn.
examples:
  - title: Narrowing the blade
    story: |
      A weapon with {standard} standard damage becomes one with {new_standard} standard and {new_piercing}
      piercing.
    run: modulation
    illustration: yes
    given: {standard: 6}
    expect: {new_standard: 3, new_piercing: 2}
