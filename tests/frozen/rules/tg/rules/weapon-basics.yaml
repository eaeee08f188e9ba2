# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Weapon Basics
aliases: [Equipment, Weapon Properties]
keywords: [weapon damage, weapon range, base damage, make a new weapon, design a weapon,
  which virtue does my weapon use, how do weapons work, custom weapon, how far can I shoot]
summary: |
  Every weapon starts at {game.base_damage} hearts for each success, and a ranged one at {game.base_range}
  spaces; its properties change that.
section: Equipment
uses: [Attacks and Damage]
text: |
  Each weapon names the skill and Virtue that attack with it, and its **increment**: the hearts that each
  success deals. [[skill:Heavy]] weapons always keep [[Power]].

  Every increment starts at {game.base_damage} hearts, and every ranged weapon's range at {game.base_range}
  spaces. Properties then change them, and being improvised takes {game.improvised_penalty} hearts off the
  increment. The numbers in a weapon's entry already include all this. There are two lists of properties:

  - **Melee and Heavy weapons:** [[Piercing]], [[Blunt]], [[Edged]], [[Reach]], [[Balanced]], [[Unbalanced]],
    [[Light (melee)|Light]], [[Heavy (melee)|Heavy]] and [[Special (melee)|Special]].
  - **Ranged weapons:** [[Projectile]], [[Thrown]], [[Returning]], [[Stunning]], [[Explosive]],
    [[Light (ranged)|Light]], [[Heavy (ranged)|Heavy]] and [[Special (ranged)|Special]].

  A weapon may have rules of its own besides, as the [[Lance]] does. The authors were still working on this
  list, and offered its skills and Virtues as their best suggestions.
examples:
  - title: Building a crossbow
    story: |
      Its properties bring the {weapon} to {damage} hearts and {range} spaces.
    run: weapon
    given:
      weapon: Crossbow
    expect:
      damage: 1
      range: 40
