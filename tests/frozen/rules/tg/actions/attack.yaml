# yaml-language-server: $schema=../../../schemas/tg/actions.json
name: Attack
keywords: [how do I attack, hit, strike, swing my sword, attack roll, melee attack, ranged attack,
  what do I roll to attack, basic attack]
summary: |
  Roll your weapon's skill against a defense, and deal one damage increment for each success.
section: Actions in Combat
action: single
uses: [Attacks and Damage, Defending, Damage Reduction]
text: |
  Roll your weapon's skill against the target's [[Defending|defense]]. Every success deals the weapon's
  [[Attacks and Damage|damage increment]] once. Tied dice go to the {game.ties}, and any of your dice that have no
  rival are successes like the rest.
