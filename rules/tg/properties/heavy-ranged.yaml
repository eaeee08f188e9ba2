# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Heavy (ranged)
keywords: [slow reload]
summary: |
  Adds {damage} hearts to the increment, but takes an extra action to load.
section: Ranged
applies_to: ranged
damage: 1/2
modifiers:
  - {to: attacks, times: 0, when: unloaded}
effects:
  - {begins: unloaded, of: self, after: any roll}
uses: [Load]
text: |
  It hits hard and reloads slowly. The increment is {damage} hearts higher, which the weapon's entry already
  counts, and it takes one more action to [[Load]].
examples:
  - title: One bolt at a time
    story: |
      A single success with a {weapon} deals {damage} hearts, and leaves it {begun}.
    run: attack
    illustration: yes
    given: {weapon: Crossbow, attack: [6, 2], defense: [4, 3]}
    expect: {damage: 1, attacks: 1, begun: [unloaded]}
  - title: No second shot before loading
    run: attack
    illustration: yes
    given: {weapon: Crossbow, when: [unloaded], attack: [6], defense: [2]}
    expect: {attacks: 0}
