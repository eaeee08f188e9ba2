# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Take Aim
aliases: [Aim]
keywords: [aiming, snipe, careful shot, aim bonus, sniper, steady my bow]
summary: |
  Spend actions aiming to add dice to your next ranged attack.
section: Ranged Techniques
group: Ranged
type: active
action: single+
xp: 2
requires: [Ranged 3]
most: Ranged
if: {skill: Ranged}
modifiers:
  - {to: attack pool, add: +1k0, per: action, every: odd, as: odd_bonus}
  - {to: attack pool, add: +0k1, per: action, every: 2, as: even_bonus}
uses: [Dice Pools, Attacks and Damage]
text: |
  Name a target and aim at it for as many actions as you like, up to your [[Ranged]] rank. Each improves your
  next attack with a ranged weapon: the first, third and fifth add {odd_bonus} apiece, and the second, fourth
  and sixth add {even_bonus}.

  - Start again if you change targets or lose sight of this one at any point.
  - The aim is wasted if you follow it with any action but a Ranged attack.
  - Damage from an attack costs you the last 2 actions of aim.
examples:
  - title: A whole turn of aiming
    story: |
      An archer has Physical {attacker.attributes.physical}, Wisdom {attacker.virtues.wisdom} and Ranged
      {attacker.skills.ranged}. After {actions} actions of aiming, her {weapon} rolls {attack_pool}.
    run: attack
    illustration: yes
    given:
      attacker: {virtues: {wisdom: 3}, attributes: {physical: 4}, skills: {ranged: 3}, techniques: [Take Aim]}
      weapon: Bow
      using: [Take Aim]
      actions: 2
      attack: [6, 5, 4, 3, 2]
      defense: [5, 5, 2]
    expect: {attack_pool: 7k5}
  - title: A master's patience
    run: attack
    illustration: yes
    given:
      weapon: Bow
      using: [Take Aim]
      actions: 5
      attack: "7k5: 6, 6, 5, 4, 3, 3, 2"
      defense: [5, 5, 2]
    expect: {attack_pool: 10k7}
