# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Stonefist Suplex
keywords: [wrestling throw, body slam, goron throw]
summary: |
  Slam an enemy of no greater Mass to the ground, for {damage} heart a success.
section: Racial Techniques
group: Racial
type: active
action: double
xp: 6
requires: [Goron Might]
damage: 1
weapon: Brawl
unless: {foe: heavier}
modifiers:
  - {to: attack pool, add: +0k1, per: mass heavier, every: 2}
effects:
  - {condition: Prone}
uses: [Brawl, Mass, Prone]
text: |
  Attack [[Brawl|unarmed]], with an increment of {damage} heart. The enemy's [[Mass]] must be no more than
  yours, and for every 2 points by which it is less, you keep one more die.

  You may set the target down in any space next to you. Once the attack is resolved, it is [[Prone]].
