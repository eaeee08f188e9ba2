# yaml-language-server: $schema=../../../schemas/lozas/rules.json
name: The Sage
aliases: [Sage, Sages]
keywords: [spells known, spells per day, caster class, maximum level, how many spells does a sage know,
  sage levels, wizard class]
summary: |
  The spellcasting class knows {game.sage.first_spells} spells at first level, and casts
  {game.sage.casts_per_level} a day for each level.
section: The post on magic
uses: [Casting Spells, Spell Crafting, Magic Items]
text: |
  Sages are the game's main spellcasters. Their levels run up to {game.sage.max_level}.

  - **Spells known.** Take {game.sage.first_spells} from [[The Spell List]] at first level, and
    {game.sage.spells_per_level} more with each level after.
  - **Casts a day.** You have {game.sage.casts_per_level} spell slots a day for each level. See [[Casting Spells]].
  - **[[Spell Crafting]]** lets you bend a spell for one casting.
examples:
  - title: A novice
    story: |
      At level {level}, a sage knows {spells} spells and casts {casts} a day.
    run: sage
    given: {level: 1}
    expect: {spells: 2, casts: 2}
  - title: A master
    story: |
      At level {level}, a sage knows {spells} spells and casts {casts} a day.
    run: sage
    given: {level: 10}
    expect: {spells: 11, casts: 20}
