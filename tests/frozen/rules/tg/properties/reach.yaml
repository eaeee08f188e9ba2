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
