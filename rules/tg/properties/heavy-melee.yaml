# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Heavy (melee)
keywords: [oversized weapon, big weapon, two-handed, how do heavy weapons work]
summary: |
  Adds {damage} hearts to the increment, but takes both hands and an action to recover.
section: Equipment
applies_to: melee
damage: 1
damage_type: heavy
modifiers:
  - {to: attacks, add: -1, when: unrecovered}
  - {to: movement, times: 0, when: unrecovered}
effects:
  - {begins: unrecovered, of: self, after: any roll}
uses: [Recover]
text: |
  It is far too big for you, and hits like it: the increment is {damage} hearts higher, which the weapon's
  entry already counts. You attack with the [[skill:Heavy]] skill, always keeping [[Power]]. It takes both
  hands, and after each swing you must spend an action to [[Recover]].
examples:
  - title: A mighty swing
    story: |
      A single success with a {weapon} deals {damage} hearts. Hit or miss, its wielder is then {begun}.
    run: attack
    illustration: yes
    given: {weapon: Great Sword, attack: [6, 2], defense: [4, 3]}
    expect: {damage: 1 1/2, attacks: 1, begun: [unrecovered]}
  - title: No second swing before recovering
    run: attack
    illustration: yes
    given: {weapon: Great Sword, when: [unrecovered], attack: [6], defense: [2]}
    expect: {attacks: 0}
  - title: No moving either
    run: creature
    illustration: yes
    given:
      creature: {race: Hylian, equipment: [Great Sword]}
      when: [unrecovered]
    expect: {movement: 0}
