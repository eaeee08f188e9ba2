# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Basic and Advanced Spells
aliases: [Basic Magic, Advanced Magic]
keywords: [starting spells, buy a spell, how much does a spell cost, rupees, spell shop,
  which spells can I start with, spell prices, spell tiers, get new spells]
summary: |
  Basic spells can be chosen at the start, bought and modified; advanced ones are stronger and must be won.
section: Magic
uses: [Starting Equipment, Using Magic Techniques]
text: |
  **Basic spells** are the weaker and commoner kind, and the only ones allowed as
  [[Starting Equipment|starting equipment]]. They are also the ones that you can usually buy, as an item, a
  lesson, a scroll or whatever else fits. The advised price is {game.basic_spell_rupees} rupees, which the GM
  may change. Only basic spells can be altered by the general [[Using Magic Techniques|magic techniques]].

  **Advanced spells** are stronger, or do what no basic spell can. They turn up as treasure and quest rewards,
  when the GM sees fit. Many were meant to have mastery techniques of their own to alter them.
examples:
  - title: Stretching a basic spell
    story: |
      {spell} costs {spell.mp} MP. Chained to {chain} more targets and charged for {charge} actions, it costs
      {mp} MP, rounded up only at the end.
    run: spell-cost
    illustration: yes
    given:
      spell: Blast
      chain: 2
      charge: 1
    expect:
      mp: 8
