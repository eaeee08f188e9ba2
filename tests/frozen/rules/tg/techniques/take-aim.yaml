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
  next attack with a ranged weapon: the first, third and fifth add +1k0 apiece, and the second, fourth and
  sixth add +0k1.

  - Start again if you change targets or lose sight of this one at any point.
  - The aim is wasted if you follow it with any action but a Ranged attack.
  - Damage from an attack costs you the last 2 actions of aim.
