# yaml-language-server: $schema=../../../schemas/tg-reboot/rules.json
name: Sailing
keywords: [ship speed, boat, naval combat, oars, rowing, boom, tacking, drift, sail a boat,
  how fast does a ship go, steer a ship, sea travel, king of red lions, sail against the wind, ship combat,
  boat chase, wind and sails]
summary: |
  A ship's speed is the wind, multiplied for its boom and heading, up to the ship's own speed.
section: Sailing
uses: [Wind and Current, Mounted Combat]
text: |
  In a sea battle, track the oars, the boom, and the direction and speed of both wind and water. On an ordinary
  voyage that is optional.

  **Water** runs north, south, east or west, at a whole-number speed each turn; {game.sailing.average_water} is
  average. Roll that speed as a knockback check against the ship's size, adding the ship's Brawn if its oars are
  out. A ship that loses drifts that far downstream. The check can't be flubbed.

  **Wind** works like water, with a direction of its own; {game.sailing.average_wind} is average. Multiply it
  for the boom and for the heading. The result can't pass the ship's own speed.
  [[rests on Multiply, Then Cap]]

  | Boom or heading | Wind times |
  |---|---|
  | Closed boom | {game.sailing.booms.closed.times} |
  | Half boom | {game.sailing.booms.half.times} |
  | Full boom (the ship can't turn) | {game.sailing.booms.full.times} |
  | Straight against the wind | Not possible |
  | Tacking against it | {game.sailing.headings.tacking.times} |
  | Across it, at a right angle | {game.sailing.headings.across.times} |
  | Any other heading | {game.sailing.headings.other.times} |

  **Oars** multiply the ship's speed by {game.sailing.oars}, before that limit.
  [[rests on Multiply, Then Cap]] They spend stamina as a [[Mounted Combat|sprinting mount]] does.

  **Challenges.** To slip between rocks, read the water or the like, roll the lower of Riding and Lore, with
  no stat. [[rests on No Stat for Sailing]]
examples:
  - title: Full boom in a crosswind
    story: |
      A wind of {wind} blows across a ship at full boom. The ship's own speed is {ship}, which holds it to {speed}.
    run: ship-speed
    illustration: yes
    given: {ship: 10, wind: 3, boom: full, heading: across}
    expect: {speed: 10, can_turn: no}
  - title: Rowing upwind
    story: |
      The same ship tacks into a wind of {wind} with its oars out, and makes a speed of {speed}.
    run: ship-speed
    illustration: yes
    given: {ship: 10, wind: 4, boom: half, heading: tacking, oars: yes}
    expect: {speed: 4, can_turn: yes}
  - title: Through the rocks
    story: |
      A helmsman with Riding {riding} and Lore {lore} rolls {rolled} dice.
    run: sailing-roll
    illustration: yes
    given: {riding: 4, lore: 2}
    expect: {rolled: 2}
