# yaml-language-server: $schema=../../../schemas/tg-reboot/rulings.json
name: Weak Weapons Gain Full Piercing
summary: |
  What if a weapon has too little standard damage to trade? It still gains all the piercing.
about: [Weapon Modulation]
status: settled
problem: |
  A weapon with less than {game.modulation.standard_lost} standard damage cannot pay the whole price of the
  trade.
reading: |
  Its standard damage stops at 0, and it gains all {game.modulation.piercing_gained} piercing.
why: |
  The rule sets a floor of 0, which would be needless if such weapons could not trade.
