# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Shield Defense
aliases: [Block, Shield Defence]
keywords: [how do I block, how do shields work, raise my shield, blocking, block with my shield,
  block an attack, shield block, use a shield, what do I roll to block, defend with a shield,
  guard with my shield, block arrows, how much does a shield block, shield roll, does a shield always work]
summary: |
  As an active defense, roll Shield with Courage and take your shield's reduction off any damage.
section: Actions in Combat
guard: shield
roll: {skill: Shield, virtue: Courage}
if: {you: carrying a shield}
uses: [Active Defense, Damage Reduction, Spells Against Armor and Shields]
text: |
  Choose this when you take [[Active Defense]] or [[Total Defense]]. Roll [[skill:Shield]] with [[Courage]]
  against the attack.

  If damage gets through, your shield's [[Damage Reduction|reduction]] comes off it, on top of your armor's.
  Most shields stop {Iron Shield.reduction} heart.

  A blocked attack still touches the shield even when it does no damage. That can matter if it is electrified,
  say.
examples:
  - title: Kiln blocks a moblin
    story: |
      Kiln readies his {shield} against a moblin, and beats its attack on every die. He takes no damage.
    run: attack
    illustration: yes
    given:
      weapon: {name: The moblin's weapon, damage: 1/2}
      attack: [5, 3, 2]
      defense: [6, 4, 3]
      armor: Leather
      shield: Deku Shield
    expect:
      successes: 0
      damage: 0
  - title: The moblin gets through
    story: |
      Its next attack scores {successes} successes. Kiln's {armor} takes {armor.reduction} hearts off the
      total and his shield another {shield.reduction}, so he loses {damage} hearts.
    run: attack
    illustration: yes
    given:
      weapon: {name: The moblin's weapon, damage: 1/2}
      attack: [6, 5, 2]
      defense: [4, 4, 3]
      armor: Leather
      shield: Deku Shield
    expect:
      successes: 2
      damage: 1/2
