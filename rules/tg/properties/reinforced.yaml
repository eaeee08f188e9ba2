# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Reinforced
keywords: [thicker armor, extra plating]
summary: |
  The armor stops {reduction} hearts more and adds {mass} more Mass.
section: Additional Possible Armor/Shield Qualities
applies_to: armor
reduction: 1/4
mass: 1
rests_on: {mass: Reinforced Armor Is Slower}
text: |
  The armor stops another {reduction} hearts, which its listed reduction already includes. It also adds
  another {mass} to its wearer's [[Mass]], which costs as much Movement.
  [[rests on Reinforced Armor Is Slower]]
examples:
  - title: Extra plating
    story: |
      An {armor} would stop {plain_reduction} hearts without this quality. With it, the suit stops {reduction}
      and adds {mass} Mass.
    run: armor
    illustration: yes
    given: {armor: Iron Knuckle Full Suit}
    expect: {plain_reduction: 1, reduction: 1 1/4, mass: 3}
