# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Sneak Attack
aliases: [Sneakstrike]
keywords: [attack from hiding, surprise attack, ambush, stealth damage, assassinate, stealth kill,
  stealth attack]
summary: |
  Attack from hiding with Wisdom, for double damage.
section: Melee Techniques
group: Melee
type: passive
xp: 2
requires: [Melee 2, Stealth 2]
needs: |
  A [[Melee]] weapon in hand, or a [[Ranged]] one that is not [[Explosive]].
when: hidden
if: {skill: [Melee, Ranged]}
unless: {property: Explosive}
modifiers:
  - {to: virtue, set: Wisdom}
  - to: increment
    add: 1/4
    if: {weapon_virtue: Wisdom}
    as: extra_damage
    ruling: Sneak Attack With a Wisdom Weapon
  - {to: damage dealt, times: 2, if: {weapon_virtue: Wisdom}, ruling: Sneak Attack With a Wisdom Weapon}
  - {to: damage dealt, times: 2, unless: {weapon_virtue: Wisdom}}
uses: [Hidden, Hiding, Attacks and Damage]
text: |
  Against a creature from which you are [[Hidden]], your attack deals double damage and keeps [[Wisdom]],
  whatever Virtue it normally keeps. If the weapon is a Wisdom weapon anyway, its increment rises by
  {extra_damage} heart.
