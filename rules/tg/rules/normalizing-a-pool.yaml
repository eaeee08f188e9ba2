# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Normalizing a Pool
aliases: [Normalization, Normalising a Pool]
keywords: [keep more than I roll, more kept than rolled, virtue higher than attribute, not enough dice,
  keep more dice than I roll, too many kept dice, kept dice exceed rolled dice, keep is bigger than roll]
summary: |
  If you would keep more dice than you roll, turn kept dice into rolled dice until you no longer do.
section: The Basic System So Far
uses: [Dice Pools]
text: |
  You cannot keep dice that you did not roll. So if a [[Dice Pools|pool]] keeps more than it rolls, trade one
  kept die for one rolled die. Trade again until you roll at least as many as you keep.
examples:
  - title: One point moves
    story: |
      The kept number is just too high, and the pool becomes {pool}.
    run: pool
    given:
      pool: 2k3
    expect:
      pool: 3k2
  - title: The numbers meet
    story: |
      Moving a single point is enough here too, and gives {pool}.
    run: pool
    given:
      pool: 2k4
    expect:
      pool: 3k3
  - title: Another point has to move
    story: |
      After the first point the kept number is still the larger, so the pool ends up as {pool}.
    run: pool
    given:
      pool: 2k5
    expect:
      pool: 4k3
