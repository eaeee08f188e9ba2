# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Piercing Damage
keywords: [armor piercing, standard damage, piercing against DR]
summary: |
  Piercing damage lands first and in full, and uses up damage reduction as it goes.
  [[rests on Piercing Uses Up Reduction]]
section: Weapon modulation options
text: |
  Deal a hit's piercing damage first. Damage reduction (DR) stops none of it, yet each point of piercing uses
  up a point of DR. [[rests on Piercing Uses Up Reduction]] Only the DR left over comes off the hit's standard
  damage.
examples:
  - title: Through the armor
    story: |
      A hit of {piercing} piercing and {standard} standard damage meets {reduction} DR, and deals {damage}.
    run: piercing
    given: {piercing: 2, standard: 3, reduction: 3}
    expect: {damage: 4}
