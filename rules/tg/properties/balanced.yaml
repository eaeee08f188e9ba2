# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Balanced
keywords: [defense bonus from a weapon, deflect]
summary: |
  Gives {active_defense} to your active defense.
section: Equipment
applies_to: melee
modifiers:
  - {to: defense pool, add: +1k0, if: {guard: active}, as: active_defense}
text: |
  It can turn a blow aside and does not slow you. Add {active_defense} to your [[Active Defense]].
examples:
  - title: Sword and shield
    story: |
      A knight with Physical {attribute}, Courage {virtue} and Shield {skill} holds a {weapon} behind his
      shield, and defends with {pool}.
    run: defense-pool
    illustration: yes
    given:
      defense: shield
      attribute: 3
      virtue: 3
      skill: 2
      weapon: Sword
    expect:
      pool: 5k4
  - title: No help to a passive defense
    run: defense-pool
    illustration: yes
    given: {attribute: 3, virtue: 3, weapon: Sword}
    expect: {pool: 3k3}
