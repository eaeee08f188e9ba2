# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Overland Travel
aliases: [Overland Movement]
keywords: [travel speed, miles per day, how far can we travel in a day, journey, walking, march, overworld,
  travel time, how long does a trip take, distance per day, cross hyrule field, travel pace, traveling,
  travel between towns, how fast does the party travel, hiking, long distance travel, how far in a day,
  days of travel, map travel]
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
examples:
  - title: Traveling light
    story: |
      A party of {category} folk covers {miles_per_day} miles in a day of {hours_per_day} hours. Its hourly
      pace is {feet_at_hourly_pace} feet a minute, where the table says {feet_per_minute}.
    run: travel
    given:
      party: [Deku Scrub, Korok]
    expect:
      miles_per_day: 35
      hours_per_day: 10
      feet_per_minute: 350
      feet_at_hourly_pace: 308
  - title: A Hylian joins
    story: |
      The party now moves at the {category} pace, {miles_per_day} miles a day.
    run: travel
    given:
      party: [Deku Scrub, Korok, Hylian]
    expect:
      miles_per_day: 30
      hours_per_day: 10
      feet_per_minute: 300
      feet_at_hourly_pace: 264
  - title: Waiting for the Goron
    story: |
      With a {category} member it makes {miles_per_day} miles a day, so {miles} miles take {days} days.
    run: travel
    illustration: yes
    given:
      party: [Deku Scrub, Hylian, Goron]
      miles: 100
    expect:
      miles_per_day: 25
      hours_per_day: 10
      feet_per_minute: 250
      feet_at_hourly_pace: 220
      days: 4
