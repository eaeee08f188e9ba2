# yaml-language-server: $schema=../../../schemas/tg/items.json
name: Fairy
aliases: [Bottled Fairy]
keywords: [fairy in a bottle, how much does a fairy heal, revive, healing item, fairy bottle, faerie,
  extra life, use a fairy, does a fairy revive me]
summary: |
  Heals {healing} hearts, and revives a downed character as a {action} action.
section: Death and Dying
healing: 6
action: single
uses: [Revival]
text: |
  A fairy heals {healing} hearts. Using one on a [[Downed]] character takes a {action} action and
  [[Revival|revives]] them with that many, which makes it handier in a fight than a [[Healing Potion]].
examples:
  - title: Out of the bottle
    story: |
      A downed hero who has at most {maximum} hearts gets up with {hearts}.
    run: revival
    illustration: yes
    given:
      maximum: 8
    expect:
      hearts: 6
