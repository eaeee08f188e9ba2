# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Hearts and Magic Points
aliases: [Hearts, Magic Points, MP, Magic Meter, Heart Meter]
keywords: [hit points, hp, health, life, mana, how many hearts do I have, how much mp do I have,
  get more hearts, regain mp, max health, starting hearts, starting mp, starting health, maximum mp,
  maximum hearts, mana pool, magic bar, life meter, calculate hearts, work out my hearts, total mp,
  how many hit points, how are hearts calculated, how is mp calculated, how big is my magic meter,
  how many hearts does a character have, hearts at the start, what sets my hearts, what sets my mp,
  what is mp]
summary: |
  You start with {game.base_hearts} + Physical hearts and {game.mp_per_mental} × Mental magic points.
section: Character Generation
uses: [Physical, Mental]
text: |
  | Meter | Starting maximum |
  |---|---|
  | Hearts | {game.base_hearts} + [[Physical]] |
  | Magic points (MP) | {game.mp_per_mental} × [[Mental]] |

  Most new hearts come from [[Piece of Heart|Pieces of Heart]] and [[Heart Container|Heart Containers]]. XP
  cannot buy those: they are rewards for feats such as beating a boss or solving a hard puzzle. Raising
  Physical adds a few hearts too.

  Your magic meter grows the same way: mostly through rewards, and a little when you raise Mental.

  With no hearts left, you are [[Downed]].
examples:
  - title: A sturdy beginner
    story: |
      Physical {physical} and Mental {mental} give {hearts} hearts and {mp} MP.
    run: hearts
    illustration: yes
    given:
      physical: 3
      mental: 2
    expect:
      hearts: 5
      mp: 12
