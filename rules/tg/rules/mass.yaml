# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Mass
aliases: [Mass Categories, Mass Category, Weight]
keywords: [size, how heavy am I, lift, carry, push heavy objects, do I sink, negligible, massive, medium,
  how much can I carry, how much can I lift, carrying capacity, encumbrance, weight class,
  how much do I weigh, pick up a boulder, pick up another character, lift a heavy object, push a boulder,
  size categories, how big am I, drag something heavy, too heavy to lift, carry another character,
  am I heavy enough for a switch, light or heavy character]
summary: |
  Your weight, in five categories, which affects speed, swimming, lifting and how far you are pushed.
section: Mass Categories
uses: [Forced Movement, Wearing Armor]
text: |
  Your race and armor set your Mass, and other items can change it. It affects how fast you move, whether you
  swim or sink, what a [[Clawshot/Hookshot|hookshot]] does to you, how far you are [[Forced Movement|pushed]],
  and more. At Mass 0 you weigh no more than a feather. At {game.sinks_at} or more, you sink.

  Each category modifies [[Physical]] [[Power]] checks to lift or shift something heavy:

  | Category | Starts at Mass | Lifting |
  |---|---|---|
  | Negligible | {game.mass_categories.negligible.least} | {game.mass_categories.negligible.lifting} |
  | Light | {game.mass_categories.light.least} | {game.mass_categories.light.lifting} |
  | Medium | {game.mass_categories.medium.least} | No change |
  | Heavy | {game.mass_categories.heavy.least} | {game.mass_categories.heavy.lifting} |
  | Massive | {game.mass_categories.massive.least} | {game.mass_categories.massive.lifting} |

  Player characters normally have Mass 2 to 7. Without gear or magic, only monsters are Negligible or Massive.

  Mass from [[Wearing Armor|armor]] never raises your category, though heavy armor does help against forced
  movement. It still counts toward sinking. [[rests on Armor and Mass Category]]
examples:
  - title: A Goron lifts
    story: |
      At Mass {mass} a {race} is {category}, and has {lifting} to shift a boulder.
    run: mass
    illustration: yes
    given:
      race: Goron
    expect:
      mass: 6
      category: Heavy
      lifting: +0k1
  - title: How light and how heavy
    story: |
      Across the original {peoples} peoples, a new character's Mass can be anything from {lightest} to {heaviest}. That
      is wider than the original's usual range.
    run: peoples
    expect:
      peoples: 14
      lightest: 1
      heaviest: 7
