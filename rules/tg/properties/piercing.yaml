# yaml-language-server: $schema=../../../schemas/tg/properties.json
name: Piercing
keywords: [stab, thrust, get past a shield]
summary: |
  Gives {against_active} to attacks against an active defense.
section: Equipment
applies_to: melee
damage_type: piercing
modifiers:
  - {to: attack pool, add: +1k0, if: {guard: active}, as: against_active}
text: |
  A point slips past a guard. Add {against_active} to your attack when the target uses [[Active Defense]].
examples:
  - title: A rapier against a raised shield
    story: |
      A duelist has Physical {attribute}, Wisdom {virtue} and Melee {skill}. Against a foe who is defending
      actively, her {weapon} rolls {pool}.
    run: attack-pool
    illustration: yes
    given:
      attribute: 3
      virtue: 3
      skill: 2
      weapon: Rapier
      active: yes
    expect:
      pool: 5k4
  - title: Nothing against a passive defense
    run: attack-pool
    illustration: yes
    given: {attribute: 3, virtue: 3, weapon: Rapier}
    expect: {pool: 3k3}
