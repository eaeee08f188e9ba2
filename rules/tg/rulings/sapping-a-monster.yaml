# yaml-language-server: $schema=../../../schemas/tg/rulings.json
name: Sapping a Monster
summary: |
  Does Sap Strength weaken a monster's bite or claws? We say yes, though they use no skill.
about: [Sap Strength]
status: open
problem: |
  Does [[Sap Strength]] work on a bite or a claw? It names [[Melee]] and [[skill:Heavy]] weapons, and a
  monster's attacks have no skill.
options:
  - name: any melee attack
    text: |
      It weakens every melee attack, except one made with a shield or by rolling.
  - name: weapons only
    text: |
      It weakens only attacks that use the Melee or the Heavy skill, so it does nothing to a bite.
    changes:
      - entry: Sap Strength
        modifiers: [{to: increment, add: -1/2, if: {skill: [Melee, Heavy]}, as: increment_loss}]
        rewords:
          - {was: are weakened too, now: are not weakened}
why: |
  Otherwise the spell would do nothing to most of the foes that it is cast on.
examples:
  - title: A feeble bite
    story: |
      A sapped wolf's bite is down to {increment} hearts a success.
    run: attack
    illustration: yes
    given:
      attacker: {name: A wolf, attacks: [{name: Bite, pool: 3k2, damage: 3/4}]}
      when: [Sap Strength]
      attack: [6, 5]
      defense: [4, 3]
    expect: {increment: 1/4}
  - title: Teeth are not weapons
    story: |
      The same bite still deals {increment} hearts a success.
    run: attack
    illustration: yes
    readings: {Sapping a Monster: weapons only}
    given:
      attacker: {name: A wolf, attacks: [{name: Bite, pool: 3k2, damage: 3/4}]}
      when: [Sap Strength]
      attack: [6, 5]
      defense: [4, 3]
    expect: {increment: 3/4}
  - title: A sword is still weakened
    run: attack
    illustration: yes
    readings: {Sapping a Monster: weapons only}
    given: {weapon: Great Sword, when: [Sap Strength], attack: [6], defense: [2]}
    expect: {increment: 1}
