# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Attacks and Damage
aliases: [Damage Increment, Damage]
keywords: [how much damage do I do, how do attacks work, calculate damage, to hit, hit an enemy,
  damage per success, how does damage work, damage formula, how does combat work, how hard do I hit,
  extra successes on an attack, did I hit, what happens when I hit, deal damage, missing an attack,
  resolve an attack, how many hearts does a hit take, damage roll, roll for damage, attack versus defense]
summary: |
  Each die that an attacker wins deals the weapon's damage increment once; ties go to the defender, and armor
  comes off the total.
section: Combat
uses: [Opposed Checks, Defending, Damage Reduction]
text: |
  1. The attacker rolls the weapon's skill, and the target rolls a [[Defending|defense]].
  2. Compare the kept dice as an [[Opposed Checks|opposed check]]. A tied pair goes to the defender.
  3. An attacker's leftover dice are successes. Each of a defender's leftover dice cancels one of the
     attacker's successes.
  4. Each success that remains deals one **damage increment**.
  5. Take the target's [[Damage Reduction|damage reduction]] off the total.

  The weapon sets the increment. A knife's might be {Dagger.damage} heart, a typical sword's
  {Sword.damage} heart, and that of an Iron Knuckle's enormous axe {1 1/2} hearts.
examples:
  - title: A sword against leather
    story: |
      A {weapon} deals {weapon.damage} hearts for each success, and scores {successes}. Through {armor}, the
      target loses {damage} hearts.
    run: attack
    illustration: yes
    given:
      weapon: Sword
      attack: [6, 5, 4, 2]
      defense: [5, 4, 3, 2]
      armor: Leather
    expect:
      successes: 3
      damage: 1 1/4
