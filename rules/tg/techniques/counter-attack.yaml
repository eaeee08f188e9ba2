# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Counter Attack
aliases: [Counterattack]
keywords: [damage while defending, hit back, spare defense dice, attack back when I defend, retaliate]
summary: |
  Your unopposed dice in an active defense damage the attacker.
section: Melee Techniques
group: Melee
type: passive
xp: 5
requires: [Melee 4, Wisdom 3]
effects:
  - {increments: 1, per: spare die, after: defending, if: {guard: active}, ruling: Striking Back at Range}
uses: [Active Defense, Opposed Checks]
text: |
  When you roll an [[Active Defense]], each of your unopposed successes hurts the attacker, just as it would
  in an [[action:Attack]]. Use the weapon in your hand, however far off the attacker is.
  [[rests on Striking Back at Range]]
examples:
  - title: Too quick for an axe
    story: |
      A duelist dodges with {defense_pool}, and keeps more dice than her attacker. Her spare dice cancel his
      hit, and her rapier costs him {counter_damage} hearts.
    run: attack
    illustration: yes
    given:
      defender:
        virtues: {wisdom: 3}
        attributes: {physical: 3}
        skills: {melee: 4, acrobatics: 2}
        techniques: [Counter Attack]
        equipment: [Rapier]
      guard: acrobatics
      weapon: Axe
      attack: [6, 3]
      defense: [5, 4, 3, 2]
    expect: {defense_pool: 5k4, damage: 0, counter_damage: 1}
  - title: A sword adds its edge
    run: attack
    illustration: yes
    given:
      defender: {techniques: [Counter Attack], equipment: [Sword]}
      guard: unskilled
      weapon: Axe
      attack: [6]
      defense: "2k2: 5, 4"
    expect: {counter_damage: 3/4}
  - title: Nothing from a passive defense
    run: attack
    illustration: yes
    given:
      defender: {techniques: [Counter Attack]}
      weapon: Axe
      attack: [6]
      defense: "2k2: 5, 4"
    expect: {counter_damage: 0}
