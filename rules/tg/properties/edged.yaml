# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Edged
keywords: [slashing, cutting, sharp, unopposed dice bonus, bladed weapon]
summary: |
  Adds {unopposed_damage} hearts to the total if you have unopposed dice.
section: Equipment
applies_to: melee
damage_type: edged
modifiers:
  - {to: damage dealt, add: 1/4, if: {unopposed: yes}, as: unopposed_damage}
text: |
  A blade rewards a clear advantage. If you keep more dice than the defender, add {unopposed_damage} hearts to
  the attack's total, however many more you keep.
examples:
  - title: Outmatched
    story: |
      A {weapon} keeps more dice than its target and scores {successes} successes. With the edge, that is
      {damage} hearts.
    run: attack
    illustration: yes
    given:
      weapon: Sword
      attack: [6, 4, 3, 2]
      defense: [5, 4]
    expect:
      successes: 3
      damage: 1 3/4
