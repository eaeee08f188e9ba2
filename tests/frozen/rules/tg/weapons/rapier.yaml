# yaml-language-server: $schema=../../../schemas/tg/weapons.json
name: Rapier
keywords: [fencing, finesse weapon]
summary: |
  A fencer's blade that deals {damage} hearts for each success and helps your active defense.
section: Melee
class: melee
skill: Melee
virtue: Wisdom
damage: 1/2
properties: [Piercing, Balanced]
uses: [Attacks and Damage, Piercing, Balanced]
text: |
  A thrusting sword that keeps [[Wisdom]] where the [[Sword]] keeps [[Courage]].
