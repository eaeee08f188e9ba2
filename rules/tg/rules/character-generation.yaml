# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Character Generation
aliases: [Character Creation]
keywords: [make a character, create a character, new character, chargen, starting points, point buy,
  starting xp, starting stats, create a hero, build a character, roll up a character,
  how many points do I start with, starting skills, getting started, assign stats, starting attributes,
  starting virtues, skill points at creation, maximum rank at creation, first character,
  how do I start playing, character creation steps, distribute points]
summary: |
  Pick a race, share out points among Virtues, Attributes and skills, spend {game.creation.xp} XP and choose
  your gear.
section: Character Generation
uses: [Choosing a Race, Hearts and Magic Points, Starting Equipment, Character Advancement]
text: |
  1. **[[Choosing a Race|Choose a race]].** You may now trade {game.creation.mass_trade} points of its natural
     [[Mass]] for as much Movement, or the other way round.
  2. **Virtues.** [[Power]], [[Wisdom]] and [[Courage]] begin at {game.creation.starting_rank}. Share
     {game.creation.virtue_points} points among them, taking none past {game.creation.stat_cap}. A [[Human]]
     of any lineage has an extra point, under the same cap. [[rests on Every Human Gets the Virtue Point]]
  3. **Attributes.** [[Physical]], [[Mental]] and [[Spiritual]] begin at {game.creation.starting_rank}. Share
     {game.creation.attribute_points} points among them, again taking none past {game.creation.stat_cap}. Here
     a [[Blin]] has an extra point.
  4. **[[Using Skills|Skills]].** These begin at 0. You have {game.creation.skill_points} points, and each
     buys one rank. No skill may pass rank {game.creation.skill_cap}, and only {game.creation.skills_at_cap}
     may reach it.
  5. **Spend {game.creation.xp} XP** on [[Learning Techniques|techniques]] or more skill ranks.
  6. **Work out your [[Hearts and Magic Points|hearts and magic points]].**
  7. **Choose your [[Starting Equipment|starting equipment]].**

  From then on, XP earned in play [[Character Advancement|raises your stats]] and buys new techniques.
examples:
  - title: Sharing out the points
    story: |
      Before any racial bonus, the most even start is {most_even} and the most specialized is
      {most_specialized}.
    run: spreads
    given:
      stat: virtue
    expect:
      most_even: 3-2-2
      most_specialized: 4-2-1
  - title: Attributes go the same way
    story: |
      Your Attributes can start as {spreads}, in any order.
    run: spreads
    given:
      stat: attribute
    expect:
      spreads: [4-2-1, 3-3-1, 3-2-2]
