# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Unbalanced
keywords: [top-heavy, defense penalty from a weapon]
summary: |
  Adds {damage} hearts to the increment, but gives {active_defense} to your active defense.
section: Equipment
applies_to: melee
damage: 1/4
modifiers:
  - {to: defense pool, add: -1k0, if: {guard: active}, as: active_defense}
  - {to: defense pool, add: -1k0, if: {guard: passive, property: Heavy (melee)}, as: passive_defense_if_heavy}
text: |
  The weight is all at one end, so it hits hard and leaves you open. The increment is {damage} hearts higher,
  which the weapon's entry already counts. You take {active_defense} on [[Active Defense]]. If the weapon is
  also [[Heavy (melee)|Heavy]], your [[Passive Defense]] takes {passive_defense_if_heavy} as well.
examples:
  - title: Caught mid-swing
    story: |
      A warrior with Physical {attribute} and Courage {virtue} carries a {weapon}. Even her passive defense
      suffers, and she rolls {pool}.
    run: defense-pool
    illustration: yes
    given:
      defense: passive
      attribute: 4
      virtue: 2
      weapon: Great Axe
    expect:
      pool: 3k2
  - title: An axe behind a shield
    run: defense-pool
    illustration: yes
    given: {defense: shield, attribute: 4, virtue: 2, skill: 2, weapon: Axe}
    expect: {pool: 4k3}
  - title: An axe leaves a passive defense alone
    run: defense-pool
    illustration: yes
    given: {attribute: 4, virtue: 2, weapon: Axe}
    expect: {pool: 4k2}
