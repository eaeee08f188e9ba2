# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Damage Reduction
aliases: [DR]
keywords: [how does armor work, minimum damage, reduce damage, soak, can armor block all damage,
  armor and shield stack, what does armor do, subtract armor from damage, armor value, armor absorbs damage,
  how much does armor block, does armor stack with a shield, lowest possible damage,
  can an attack do no damage, how much does armor protect, how is armor applied, armor against each hit,
  does armor reduce damage]
summary: |
  Armor takes a fixed amount off each attack's total, but leaves at least {game.least_damage} heart.
  [[rests on Armor Comes Off the Total]]
section: Combat
uses: [Attacks and Damage, Shield Defense, Wearing Armor]
text: |
  Add up an attack's damage, then subtract your armor's reduction. [[rests on Armor Comes Off the Total]] If
  you met the attack with a [[Shield Defense|shield defense]], subtract the shield's as well.

  Armor cannot bring the damage below {game.least_damage} heart. The original lets the very finest armor do
  so, but never says which that is, so one floor holds for every kind of reduction.
  [[rests on The Damage Floor]]

  If something doubles or halves the damage, such as a race's weakness, do that before you subtract.
  [[rests on Multiply Before Reducing]]

  Heavier armor stops more, but [[Wearing Armor|weighs you down]]. Ordinary armor does not reduce
  [[Spells Against Armor and Shields|damage from spells]].
examples:
  - title: A scratch gets through
    story: |
      A {weapon} lands on {armor}, which could stop the whole blow. Its wearer still loses {damage} hearts.
    run: attack
    illustration: yes
    given:
      weapon: Dagger
      attack: [6, 5]
      defense: [3, 2]
      armor: Darknut Full Plate
    expect:
      successes: 2
      damage: 1/4
