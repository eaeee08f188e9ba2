# yaml-language-server: $schema=../../../schemas/tg/techniques.json
name: Backstab
keywords: [flanking, flank bonus, attack from behind, stab in the back, flanking bonus]
summary: |
  Wisdom Melee weapons deal {extra_damage} heart more to a foe that you flank.
section: Melee Techniques
group: Melee
type: passive
xp: 2
requires: [Melee 2, Stealth 1]
modifiers:
  - to: increment
    add: 1/4
    if: {skill: Melee, weapon_virtue: Wisdom}
    when: flanking
    as: extra_damage
    ruling: Extra Damage Raises the Increment
uses: [Attacks and Damage]
text: |
  You flank a foe when an ally stands next to it, on the side opposite you. Against a flanked foe, add
  {extra_damage} heart to the damage of [[Melee]] weapons that use [[Wisdom]].
