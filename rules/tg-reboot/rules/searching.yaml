# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Searching
keywords: [search a room, loot, drop table, forage, find items, search during combat, find treasure,
  cut grass for rupees, random drops, scavenge, loot a room, look for items, search for treasure,
  smash pots for loot]
summary: |
  Roll Wits + Survival, and look each die up on the area's drop table.
section: Searching
text: |
  Each area has a drop table to suit it, made for a d6. To search, roll Wits + Survival as plain six-sided
  dice. Do not count successes: every die is a separate find on the table.

  A room can be searched twice: once at a glance, and once thoroughly, which takes an hour.

  **In combat**, a search takes {game.combat_search.actions} actions on each of {game.combat_search.turns}
  turns, and you roll half your dice, rounded down. [[rests on Rounding Halves]] The room's second search then
  takes little time. [[rests on The Second Search]]
examples:
  - title: Rummaging in mid-fight
    story: |
      A hero with Wits {wits} and Survival {survival} searches while the battle goes on. It costs {actions}
      actions in all, and she rolls {rolled} dice.
    run: search
    illustration: yes
    given: {wits: 3, survival: 1, combat: yes, dice: [2, 6]}
    expect: {actions: 4, rolled: 2, rows: [2, 6]}
  - title: A look around afterwards
    story: |
      With the room quiet she rolls all {rolled} dice, and finds whatever is in rows {rows}.
    run: search
    illustration: yes
    given: {wits: 3, survival: 1, dice: [1, 4, 4, 5]}
    expect: {rolled: 4, rows: [1, 4, 4, 5]}
