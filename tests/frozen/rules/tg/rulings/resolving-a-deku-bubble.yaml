# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Resolving a Deku Bubble
summary: |
  The bubble's damage and range start from nothing, it stuns, and we suggest Deku Spit's roll.
about: [Deku Bubble]
status: open
problem: |
  It has a "Stun" property, where weapons have [[Stunning]], which also lowers damage. It gives no starting
  damage or range, and no roll.
reading: |
  Damage and range come from the actions alone. It stuns as a Stunning weapon does, but loses no damage. We
  suggest rolling [[Physical]] with [[Courage]].
why: |
  Lowering the damage would leave a one-action bubble with none. The roll is that of Deku Spit, the nearest
  attack.
