# yaml-language-server: $schema=../../schemas/lozas/ruleset.json
format: 2
title: Legend of Zelda Adventure System
short_title: LOZAS
order: 4
summary: |
  An old-school design with roll-under checks, quick combat, and a sage whose spells are tools more than weapons.
credit: |
  From the blog Papers & Pencils, where its author set it out in 2012.
text: |
  LOZAS draws on the Zelda games from before *Ocarina of Time*, and on old-school D&D. Characters are Hylians with
  three abilities. Magic has no points to count, and combat leans on the GM's rulings.

  New here? Read [[Ability Scores]], then [[The Sage]], then [[Attacks]].
lacks: |
  Our sources are three of the blog's posts, on magic, spells and combat, from a design that was not yet
  playtested. They have no health totals, weapons, armor or monsters, no rules for gaining levels, and no class but
  the sage. The blog's other posts, such as the one on called shots, were not among our sources.
chapters:
  - title: Abilities
    entries: [Ability Scores, Ability Checks, Body, Agility, Wisdom]
  - title: Magic
    entries: [The Sage, Casting Spells, Spell Crafting, Magic Items, Potion of Magic, The Spell List]
  - title: Spells
    folders: [spells]
  - title: Combat
    entries: [Initiative, Actions, Movement, Attacks, Critical Hits, Called Shots, Battle Maneuvers,
      Battle Maneuver Score, GM Rulings]
  - title: Design notes
    entries: [Designing the Magic, Designing the Combat]
gm_screen: [Ability Checks, Initiative, Actions, Attacks, Critical Hits, Called Shots, Battle Maneuvers,
  Casting Spells, Magic Items]
constants:
  abilities: {dice: 2, points: 2}
  sage: {max_level: 10, first_spells: 2, spells_per_level: 1, casts_per_level: 2}
  potion_share: 1/2
  rest_hours: 8
  critical_dice: 2
  maneuver_baseline: 11
  turn:
    allowed: 2
    actions: [move, attack, throw an item, use a special ability, maneuver, cast a spell]
    non_actions: [talk, drop an item, draw a weapon]
  movement: {speed: 30, square: 5}
