# yaml-language-server: $schema=../../schemas/tg/ruleset.json
format: 2
title: Legend of Zelda RPG
short_title: /tg/ RPG
order: 1
summary: |
  The main game: roll six-sided dice, keep the best, and spend XP on techniques.
credit: |
  Designed by the /tg/ community, who wrote it together across some two dozen threads and a wiki page. The
  monsters, their abilities and the tags come from the same community's [[GM Resources]] page, on the 2d4chan wiki.
text: |
  A pen-and-paper game in the shape of the video games: hearts, a magic meter, and tools won in dungeons.
  An Attribute tells you how many dice to roll, and a Virtue how many to keep.

  New here? Read [[How to Play]], then [[Dice Pools]] and [[Character Generation]].
lacks: |
  The game was never finished. Several songs stop at a note. Its character sheets and odds spreadsheet were not
  among our sources. Of its [[GM Resources]] page we have only excerpts, with a few of the weakest monsters and no
  boss. See [[About This Game]].
chapters:
  - title: The basics
    entries: [How to Play, About This Game, Stats, Dice Pools, Normalizing a Pool, Unopposed Checks,
      Opposed Checks, Group Opposed Checks, Difficulty, Mass, Forced Movement]
  - title: Making a character
    entries: [Character Generation, Hearts and Magic Points, Starting Equipment, Tavin]
    folders: [heroes]
  - title: Races
    entries: [Choosing a Race]
    folders: [races, lineages]
  - title: Virtues, Attributes and skills
    entries: [Power, Wisdom, Courage, Physical, Mental, Spiritual, Pairing Attributes and Virtues,
      What Ranks Mean, Using Skills, Hiding, Crafting]
    folders: [skills]
  - title: Techniques
    entries: [Learning Techniques, Using Heavy Techniques, Using Magic Techniques, Designing Techniques,
      Unwritten Techniques]
    folders: [techniques]
  - title: Magic
    entries: [Magic and Songs, Spells and Magic Items, Readying Spells, Casting Spells, Sustained Spells,
      Spells Against Armor and Shields, Spell Ranks, Basic and Advanced Spells]
    folders: [spells]
  - title: Songs
    entries: [Playing Songs]
    folders: [songs]
  - title: Advancement
    entries: [Character Advancement, Awarding XP]
  - title: Movement
    entries: [Overland Travel, Jumping, Climbing and Swimming]
  - title: Combat
    entries: [Initiative, Turns and Actions, Delaying, Attacks and Damage, Damage Types, Defending,
      Shield Defense, Acrobatic Defense, Damage Reduction, Opportunity Attacks, Death and Dying, Revival]
  - title: Actions
    folders: [actions]
  - title: Conditions
    folders: [conditions]
  - title: Equipment
    entries: [Weapon Basics, High-Quality Weapons, Wearing Armor, Wearing Heavy Armor]
    folders: [weapons, armor, properties, items]
  - title: Monsters
    entries: [Running Monsters, Threat and Accuracy, GM Resources]
    folders: [monsters, abilities, tags]
gm_screen: [Dice Pools, Normalizing a Pool, Unopposed Checks, Opposed Checks, Group Opposed Checks, Mass,
  Forced Movement, What Ranks Mean, Hiding, Casting Spells, Spells Against Armor and Shields, Spell Ranks,
  Character Advancement, Awarding XP, Overland Travel, Jumping, Climbing and Swimming, Initiative,
  Turns and Actions, Delaying, Attacks and Damage, Defending, Shield Defense, Acrobatic Defense, Damage Reduction,
  Opportunity Attacks, Death and Dying, Active Defense, Passive Defense, Total Defense, "action:Charge", Flee,
  Shove, Grapple, Escape a Grapple, Stand Up, Burning, Dazed, Downed, Frozen, Grappling, Helpless, Hidden,
  Miniaturized, Paralyzed, Prone, Stunned, Wearing Armor, Threat and Accuracy]
constants:
  max_rank: 6
  creation:
    starting_rank: 1
    virtue_points: 4
    attribute_points: 4
    stat_cap: 4
    skill_points: 6
    skill_cap: 3
    skills_at_cap: 1
    xp: 2
    equipment: 3
    mass_trade: 1
  rank_cost: {virtue: 5, attribute: 3, skill: 1}
  technique_xp: {least: 2, most: 8}
  base_hearts: 2
  mp_per_mental: 6
  mass_categories:
    - {name: Negligible, least: 0, lifting: -0k2}
    - {name: Light, least: 1, lifting: -0k1, miles_per_day: 35, miles_per_hour: 3 1/2, feet_per_minute: 350}
    - {name: Medium, least: 3, lifting: +0k0, miles_per_day: 30, miles_per_hour: 3, feet_per_minute: 300}
    - {name: Heavy, least: 6, lifting: +0k1, miles_per_day: 25, miles_per_hour: 2 1/2, feet_per_minute: 250}
    - {name: Massive, least: 9, lifting: +0k2}
  armor_classes:
    light: {mass: 0, penalty: +0k0}
    medium: {mass: 1, penalty: -1k1}
    heavy: {mass: 2, penalty: -2k2, forced_movement_shift: 1}
  damage_types: [{name: fire}, {name: ice, also: cold}, {name: electricity, also: electrical}, {name: light},
    {name: shadow, also: evil}, {name: edged}, {name: piercing}, {name: blunt, also: crushing}, {name: heavy}]
  least_damage: 1/4
  base_damage: 1/2
  base_range: 20
  improvised_penalty: 1/4
  group_threshold: 4
  initiative_threshold: 4
  spell_ranks: [2(3), 3(2), 3(3), 4(2), 5(2)]
  basic_spell_rupees: 100
  song_limits: [{rank: 4, per_day: 2}, {rank: 5, per_day: 1}]
  armor_hinders: [Stealth, Acrobatics]
  scent_difficulty: 2(4)
  circumstances: [charging, running through, flanking, hidden, dual wielding, interrupting,
    making an opportunity attack, next to the target, out of sight of the target, at the second target,
    facing the marked foe, striking with fire, unrecovered, unloaded, in total defense, airborne, clinging,
    under rock, in combat, tracking, swooping, rigging a bomb]
  ties: defender
  resistance: {hearts: 1, least: 1, most: 3}
  climb: {movement_times: 1/2, least_distance: 1}
  highest_threshold: 6
  excess_penalty: -0k1
  jump: {run_up: 3, run_up_multiplier: 2, threshold: 4, successes_per_meter: 2}
  sinks_at: 6
  rest: {hours: 8}
  actions: 2
  immediate_actions: 1
  threats:
    minimal: {low: 2k2, moderate: 3k3, high: 4k3}
    low: {low: 3k3, moderate: 4k3, high: 5k4}
    moderate: {low: 4k3, moderate: 5k4, high: 6k5}
    high: {low: 5k4, moderate: 6k5, high: 8k5}
