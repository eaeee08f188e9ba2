# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Riposte
keywords: [damage after a parry, strike back, counter after a parry]
summary: |
  Each die that you win in a Parry deals your weapon's damage.
section: Melee Techniques
group: Melee
type: passive
xp: 3
requires: [Melee 4, Parry]
modifiers:
  - {to: ignored, add: Counter Attack, if: {guard: parry}, ruling: Riposte With Counter Attack}
effects:
  - increments: 1
    per: die won
    after: defending
    if: {guard: parry}
    as: increments
    ruling: Striking Back at Range
uses: [Parry, Opposed Checks]
text: |
  When you [[Parry]], each of your successes deals the attacker {increments} increment of your weapon's
  damage. Tied dice deal nothing. No die also counts for [[Counter Attack]].
  [[rests on Riposte With Counter Attack]] With a weapon in each hand, only one of them counts. It works
  however far off the attacker is. [[rests on Striking Back at Range]]
examples:
  - title: Giving better than she gets
    story: |
      The {weapon} wins a die and deals {damage} hearts. But the dice that the duelist wins outright cost her
      attacker {counter_damage} hearts, while the tie counts for nothing.
    run: attack
    illustration: yes
    given:
      defender:
        virtues: {wisdom: 2}
        attributes: {physical: 3}
        skills: {melee: 4}
        techniques: [Parry, Riposte]
        equipment: [Rapier]
      guard: parry
      weapon: Axe
      attack: [6, 4, 3, 2]
      defense: [5, 5, 3, 3]
    expect: {damage: 3/4, counter_damage: 1}
  - title: With Counter Attack, a spare die counts once
    run: attack
    illustration: yes
    given:
      defender: {techniques: [Parry, Riposte, Counter Attack], equipment: [Rapier]}
      guard: parry
      weapon: Axe
      attack: [3]
      defense: "2k2: 5, 4"
    expect: {counter_damage: 1}
  - title: Outside a parry, only Counter Attack counts
    run: attack
    illustration: yes
    given:
      defender: {techniques: [Parry, Riposte, Counter Attack], equipment: [Rapier]}
      guard: unskilled
      weapon: Axe
      attack: [3]
      defense: "2k2: 5, 4"
    expect: {counter_damage: 1/2}
