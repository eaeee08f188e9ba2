# yaml-language-server: $schema=../../../schemas/epic/rules.json
name: Attacking
keywords: [hit bands, critical miss, weak hit, mid hit, strong hit, fumble, d20 attack roll, natural 1]
summary: |
  Roll a d20: {game.bands.weak_hit.least} or more hits, and the roll adds to your race's attack power.
section: Attacking
uses: [The Attack Equation, Defending, Calling Your Target]
text: |
  Roll a d20. This is your [[Rolled Attack Degree]] (RAD), which tells both whether you hit and how hard. Find
  the highest row that your roll reaches.

  | RAD at least | Result |
  |---|---|
  | {game.bands.critical_miss.least} | Critical miss: a hero may hurt themselves or damage their weapon |
  | {game.bands.miss.least} | Miss |
  | {game.bands.weak_hit.least} | Weak hit |
  | {game.bands.mid_hit.least} | Mid hit |
  | {game.bands.strong_hit.least} | Strong hit |
  | {game.bands.critical_hit.least} | Critical hit: a severe blow, whoever the enemy is |

  On a hit, add your [[Basic Attack Number]] (BAN) to the roll. The target then [[Defending|defends]], and
  what is left is the damage. [[rests on Defense Always Counts]] A miss deals nothing.
  [[rests on A Miss Deals Nothing]] The grade of a hit only describes it, and adds no damage.
  [[rests on Bands Are Only Labels]]
examples:
  - title: Grading a roll
    story: |
      A RAD of {rad} is a {band}.
    run: hit
    illustration: yes
    given: {rad: 16}
    expect: {band: strong hit, hits: yes}
  - title: Strength does not save a miss
    story: |
      A hero with a BAN of {ban} rolls {rad}. That misses, so the FAV is {fav}.
    run: attack
    illustration: yes
    given: {rad: 5, ban: 8}
    expect: {fav: 0}
