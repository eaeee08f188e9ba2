# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Sundering
aliases: [Sunder]
keywords: [break armor, lower an enemy's DR, Iron Knuckle, destroy armor, knock off armor]
summary: |
  A sundering technique deals no damage, but strips an enemy's damage reduction for the encounter.
  [[rests on A Sunder Lasts the Encounter]]
section: Sundering
text: |
  Swords, axes, spears, maces and other weapon types each have sundering techniques to learn. A sunder does no
  damage. It lowers the enemy's damage reduction (DR) against every later hit. In the original's one example,
  a mace takes off {game.sunder} hearts. The loss lasts the whole encounter, and can be mended before the
  next. [[rests on A Sunder Lasts the Encounter]]
examples:
  - title: A mace against an Iron Knuckle
    story: |
      Suppose that the Iron Knuckle has {reduction} hearts of DR. A sunder deals {damage} damage, but takes {lost}
      hearts off that DR, and leaves {left}.
    run: sundering
    illustration: yes
    given: {reduction: 1}
    expect: {lost: 1/4, left: 3/4, damage: 0}
