# yaml-language-server: $schema=../../schemas/tg-reboot/ruleset.json
format: 2
title: "Legend of Zelda RPG: The Reboot"
short_title: /tg/ Reboot
order: 2
summary: |
  Draft rules for special situations, from the later reboot of the /tg/ game: riding, sailing, stealth, weather
  and more.
credit: |
  Designed by the /tg/ community, on the game's wiki page.
text: |
  The /tg/ community later remade its game, with other stats and {game.actions_per_turn} actions to a turn. This
  compendium has one section of that reboot: rules for special situations that had not yet found a chapter. Its
  authors called them provisional, and expected to change them.

  This is a separate game from the first edition, and neither fills the other's gaps. Its GM is called the Sage.
  Start with [[Terms Without Rules]], then take whichever situation you need.
lacks: |
  The core of the game is public, but it was not among our sources. So these pages do not say how to make a
  character, what the stats and skills are, or what makes a die a success. They also lack the table of Stealth
  modifiers, the sample enchanted items, and every technique, spell and song. The calculators ask you for those
  numbers.
chapters:
  - title: Before you start
    entries: [Terms Without Rules]
  - title: Learning and making
    entries: [Learning, Training, Enchanting, Brewing]
  - title: Exploring
    entries: [Getting Lost, Searching, Falling Damage, Wind and Current, Sailing]
  - title: Stealth
    entries: [Stealth, Guard Modes, Casual, Alert, Alarmed]
  - title: Unusual combat
    entries: [Mounted Combat, Underwater Combat, Water Penalties, Drowning, Buoyancy, Flying Combat]
  - title: Weapons
    entries: [Weapon Modulation, Piercing Damage, Sundering]
  - title: Environmentals
    entries: [Environmentals, Dim Light, Darkness, Light Debris, Heavy Debris, Gust, Gale, Rain, Storm, Mist, Fog,
      Extreme Heat, Extreme Cold, Hazardous Air]
gm_screen: [Falling Damage, Getting Lost, Guard Modes, Water Penalties, Drowning, Piercing Damage, Environmentals]
constants:
  actions_per_turn: 3
  learning: {teacher_lead: 2, author_lead: 1}
  training: {per_mp: 30, per_sp: 30, per_action: 20}
  enchanting_rate: 20
  bottle_parts: 3
  fall_damage: 1/4
  water:
    movement: 1/2
    dice: {attack: -2, dodge: -2, parry: -2}
  drowning: {difficulty_step: 1, damage: 1/2}
  buoyancy:
    armor:
      - {name: cloth, modifier: 1}
      - {name: not encumbering, modifier: 0}
      - {name: encumbering, modifier: -1}
    heavy_weapon: -1
    races:
      - {name: Goron, least: -5, most: -5}
      - {name: Zora, least: -1, most: 1}
  modulation: {standard_lost: 3, piercing_gained: 2, agility_cost: 1/2}
  sunder: 1/4
  sailing:
    average_wind: 3
    average_water: 4
    oars: 2
    booms:
      - {name: closed, times: 0, can_turn: yes}
      - {name: half, times: 1, can_turn: yes}
      - {name: full, times: 2, can_turn: no}
    headings:
      - {name: against, times: 0}
      - {name: tacking, times: 1/2}
      - {name: across, times: 2}
      - {name: other, times: 1}
  combat_search: {actions: 2, turns: 2}
