# yaml-language-server: $schema=../../../schemas/lozas/rules.json
name: Critical Hits
keywords: [crit, double damage dice, lasting injury, natural 20 damage, roll a 20]
summary: |
  A 20 that would have hit anyway multiplies the number of damage dice by {game.critical_dice}.
section: The post on combat
uses: [Attacks]
text: |
  A 20 on an [[Attacks|attack]] always hits. If it is also high enough to reach the armor class, the hit is
  critical. [[rests on Meeting the Armor Class]] Roll {game.critical_dice} times as many damage dice.

  The GM should make every critical hit memorable, whichever side lands it. Skip the flowery description, and
  change the fight instead: a weapon snaps, a bone breaks, someone is scarred or loses a finger.
examples:
  - title: A perfect swing
    story: |
      A roll of {roll} beats armor class {armor_class}. The sword's {weapon} is doubled, and the dice show {dice},
      for {damage} damage.
    run: attack
    illustration: yes
    given: {armor_class: 15, weapon: 1d8, roll: 20, dice: [6, 3]}
    expect: {hit: yes, critical: yes, damage: 9}
  - title: Too well armored for a critical
    story: |
      Against armor class {armor_class}, a roll of {roll} hits only because it always does. It deals the usual
      {weapon}.
    run: attack
    illustration: yes
    given: {armor_class: 22, weapon: 1d8, roll: 20, dice: [6]}
    expect: {hit: yes, critical: no, damage: 6}
