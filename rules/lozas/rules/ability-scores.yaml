# yaml-language-server: $schema=../../../schemas/lozas/rules.json
name: Ability Scores
keywords: [make a LOZAS character, roll stats, generate abilities, highest score]
summary: |
  Roll {game.abilities.dice}d10 for each of Body, Agility and Wisdom, arrange the rolls, and add
  {game.abilities.points} points.
section: The post on magic
uses: [Ability Checks]
text: |
  1. Roll {game.abilities.dice}d10, three times.
  2. Share the totals among [[Body]], [[Agility]] and [[Wisdom]] as you please.
  3. Add {game.abilities.points} points wherever you like.

  Scores never rise afterwards. The highest possible score takes a perfect roll and all of your extra points,
  so you can have it in only one ability.

  The author chose two dice over three to make very high and very low scores more common, which suits Zelda's
  drama.
examples:
  - title: A would-be sage
    story: |
      The player gives her best roll to Wisdom and her next to Agility, then adds a point each to Wisdom and Body.
      She has Body {body}, Agility {agility} and Wisdom {wisdom}.
    run: abilities
    illustration: yes
    given: {dice: [9, 7, 2, 5, 8, 4], best: [Wisdom, Agility], points: [Wisdom, Body]}
    expect: {body: 8, agility: 12, wisdom: 17}
  - title: The luckiest rolls possible
    story: |
      Every die shows its top face, and both points go to Body, for the maximum of {maximum}. Even so, only
      {at_maximum} score gets there: Agility stays at {agility} and Wisdom at {wisdom}.
    run: abilities
    given: {dice: [10, 10, 10, 10, 10, 10], points: [Body, Body]}
    expect: {body: 22, agility: 20, wisdom: 20, maximum: 22, at_maximum: 1}
  - title: Extremes on the game's dice
    story: |
      A roll is {high} or more with a chance of {high_chance}, and {low} or less with a chance of {low_chance}.
    run: score-spread
    illustration: yes
    given: {low: 5, high: 16}
    expect: {low_chance: 1/10, high_chance: 3/20}
  - title: Extremes on the traditional dice
    story: |
      On {roll}, the same extremes are rarer: {high_chance} for a high score, and {low_chance} for a low one.
    run: score-spread
    illustration: yes
    given: {roll: 3d6, low: 5, high: 16}
    expect: {low_chance: 5/108, high_chance: 5/108}
