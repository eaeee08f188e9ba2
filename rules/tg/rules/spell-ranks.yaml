# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Spell Ranks
keywords: [spell level, spell difficulty, chance to cast, design a new spell, how hard is a spell]
summary: |
  The standard difficulties for unopposed spells, from {game.spell_ranks.1} up to {game.spell_ranks.5}.
section: Magic Rules
uses: [Casting Spells, Unopposed Checks, Dice Pools]
text: |
  When an [[Unopposed Checks|unopposed]] spell simply works or fails, give it one of these difficulties. Its
  place in the list is the spell's rank.

  | Rank | Difficulty |
  |---|---|
  | 1 | {game.spell_ranks.1} |
  | 2 | {game.spell_ranks.2} |
  | 3 | {game.spell_ranks.3} |
  | 4 | {game.spell_ranks.4} |
  | 5 | {game.spell_ranks.5} |

  The first rank is for dabblers, and nearly anyone manages it fairly often. The last is out of reach without
  training or stats raised in play, and is dependable only for a master of both [[Mental]] and [[skill:Magic]].

  The spell's Virtue matters more as the ranks rise. A caster who is as weak as can be in that Virtue must
  master Magic to manage a spell of the fourth rank. One who is strong in both the Virtue and Mental casts it
  fairly safely with a rank or two.
examples:
  - title: A dabbler tries the first rank
    story: |
      Average stats and Magic {magic} make a pool of {pool}, which passes {difficulty} {percent} of the time.
    run: spell-rank
    illustration: yes
    given: {rank: 1, mental: 2, virtue: 2, magic: 1}
    expect: {difficulty: 2(3), pool: 3k2, chance: 20/27}
  - title: A gifted beginner tries the first rank
    story: |
      A pool of {pool} passes {difficulty} {percent} of the time.
    run: spell-rank
    illustration: yes
    given: {rank: 1, mental: 4, virtue: 4, magic: 2}
    expect: {pool: 5k5, chance: 232/243}
  - title: The next rank is easier
    story: |
      The same caster passes {difficulty} {percent} of the time, though the ranks are meant to get harder.
    run: spell-rank
    illustration: yes
    given: {rank: 2, mental: 4, virtue: 4, magic: 2}
    expect: {difficulty: 3(2), chance: 625/648}
  - title: The middle rank
    story: |
      At {difficulty}, that caster's chance drops to {percent}.
    run: spell-rank
    illustration: yes
    given: {rank: 3, mental: 4, virtue: 4, magic: 2}
    expect: {difficulty: 3(3), chance: 64/81}
  - title: High stats and little training
    story: |
      Even with only Magic {magic}, rank {rank} comes off {percent} of the time, which beats the rank below.
    run: spell-rank
    illustration: yes
    given: {rank: 4, mental: 4, virtue: 4, magic: 1}
    expect: {difficulty: 4(2), pool: 5k4, chance: 3125/3888}
  - title: A weak Virtue falls short
    story: |
      With Virtue {virtue}, even Magic {magic} keeps too few dice for rank {rank}.
    run: spell-rank
    illustration: yes
    given: {rank: 4, mental: 4, virtue: 1, magic: 5}
    expect: {pool: 7k3, chance: 0}
  - title: Mastery makes up for it
    story: |
      Magic {magic} adds the kept die that was missing, and the chance jumps to {percent}.
    run: spell-rank
    illustration: yes
    given: {rank: 4, mental: 4, virtue: 1, magic: 6}
    expect: {pool: 7k4, chance: 34375/34992}
  - title: The top rank, untrained
    story: |
      The best starting stats give {pool}, which can never pass {difficulty}.
    run: spell-rank
    illustration: yes
    given: {rank: 5, mental: 4, virtue: 4, magic: 0}
    expect: {difficulty: 5(2), pool: 4k4, chance: 0}
  - title: A first rank in Magic is not enough
    story: |
      The original offers this as the way in, but Magic {magic} adds only a rolled die: {pool}.
    run: spell-rank
    illustration: yes
    given: {rank: 5, mental: 4, virtue: 4, magic: 1}
    expect: {pool: 5k4, chance: 0}
  - title: Nor is more Mental
    story: |
      Mental {mental} gives the same {pool}.
    run: spell-rank
    illustration: yes
    given: {rank: 5, mental: 5, virtue: 4, magic: 0}
    expect: {pool: 5k4, chance: 0}
  - title: The true way in
    story: |
      Magic {magic} makes it {pool}, for a chance of {percent}.
    run: spell-rank
    illustration: yes
    given: {rank: 5, mental: 4, virtue: 4, magic: 2}
    expect: {pool: 5k5, chance: 3125/7776}
  - title: A master
    story: |
      With Magic {magic}, the top rank comes off {percent} of the time.
    run: spell-rank
    illustration: yes
    given: {rank: 5, mental: 4, virtue: 4, magic: 6}
    expect: {pool: 7k7, chance: 3125/3456}
