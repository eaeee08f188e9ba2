# yaml-language-server: $schema=../../../schemas/tg/items.json
name: Heart Container
keywords: [more hearts, increase max health, boss reward, full heal, extra heart, raise my maximum hearts]
summary: |
  A reward that raises your maximum hearts, and fully heals the whole party.
section: Character Advancement
standing: undefined
gm_judges: |
  How far it raises your maximum hearts. [[rests on Heart and Magic Rewards]]
effects:
  - {healing: all}
uses: [Hearts and Magic Points, Revival]
text: |
  A reward for feats such as beating a boss or solving a hard puzzle. XP cannot buy one. It raises your
  [[Hearts and Magic Points|maximum hearts]], by an amount that the original never gives.
  [[rests on Heart and Magic Rewards]]

  When the party gains one, every member returns to full hearts, even the [[Downed]].
examples:
  - title: After the boss
    story: |
      The party claims its prize, and a downed member is back at all {hearts} hearts.
    run: revival
    illustration: yes
    given:
      maximum: 8
    expect:
      hearts: 8
