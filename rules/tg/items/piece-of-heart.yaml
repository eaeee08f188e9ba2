# yaml-language-server: $schema=../../../schemas/tg/items.json
name: Piece of Heart
aliases: [Heart Piece, Pieces of Heart]
keywords: [more hearts, how many pieces make a heart, puzzle reward, full heal, quarter heart, heart fragment,
  how many pieces make a container]
summary: |
  A reward that counts toward more hearts, and fully heals the whole party.
section: Character Advancement
standing: undefined
gm_judges: |
  How many pieces make a heart. [[rests on Heart and Magic Rewards]]
effects:
  - {healing: all}
uses: [Hearts and Magic Points, Revival]
text: |
  Like a [[Heart Container]], this is a reward that XP cannot buy, and a main way to raise your
  [[Hearts and Magic Points|maximum hearts]]. The original never says how many pieces make a heart.
  [[rests on Heart and Magic Rewards]]

  When the party gains one, every member returns to full hearts, even the [[Downed]].
examples:
  - title: A puzzle solved
    story: |
      The party finds a piece, and a downed member is back at all {hearts} hearts.
    run: revival
    illustration: yes
    given: {maximum: 6}
    expect: {hearts: 6}
