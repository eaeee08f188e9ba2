name: Overland Travel
aliases: [Overland Movement]
keywords: [travel speed, miles per day, how far can we travel in a day, journey, walking, march, overworld]
summary: |
  A party travels at the pace of its heaviest Mass category.
section: Overland Movement
uses: [Mass]
text: |
  The [[Mass]] category of the party's largest member sets its pace, unless the others go ahead and leave that
  member to catch up.

  | Category | Miles a day | Miles an hour | Feet a minute |
  |---|---|---|---|
  | Light | {game.mass_categories.light.miles_per_day} | {game.mass_categories.light.miles_per_hour} | {game.mass_categories.light.feet_per_minute} |
  | Medium | {game.mass_categories.medium.miles_per_day} | {game.mass_categories.medium.miles_per_hour} | {game.mass_categories.medium.feet_per_minute} |
  | Heavy | {game.mass_categories.heavy.miles_per_day} | {game.mass_categories.heavy.miles_per_hour} | {game.mass_categories.heavy.feet_per_minute} |
