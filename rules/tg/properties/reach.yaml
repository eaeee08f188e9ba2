# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Reach
keywords: [long weapon, polearm, attack from two squares away]
summary: |
  Strikes {reach} spaces farther, but takes both hands.
section: Equipment
applies_to: melee
modifiers:
  - {to: range, add: 1, as: reach}
text: |
  It can hit a foe {reach} spaces farther off than other weapons can, and it takes both hands.
  [[Opportunity Attacks]] still reach only adjacent foes.
examples:
  - title: At a safe distance
    story: |
      A {weapon} strikes a foe {range} spaces away.
    run: attack
    illustration: yes
    given: {weapon: Pike, attack: [6, 2], defense: [4, 3]}
    expect: {range: 2}
