# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Magic and Songs
aliases: [Magic & Songs]
keywords: [spell or song, which virtue for a spell, how do I learn spells, can I buy spells with xp,
  great fairy, learn a new spell, learn a new song, difference between spells and songs]
summary: |
  Spells and songs are found like items, never bought with XP, and most take a skill check to use.
section: Magic & Songs
uses: [Casting Spells, Playing Songs, Basic and Advanced Spells]
text: |
  Both work wonders. Spells are direct and dependable, and suit a fight. Songs depend on the moment and tend to
  change the world around you, which suits puzzles, travel and exploring. The two overlap a little.

  **Getting them.** A spell can come as an item, from a teacher or a book, or as the gift of a Great Fairy or
  some other mighty being. A song is always learned, usually from someone who knows it and sometimes from a
  written score. Either one counts as a piece of inventory. You find it on your quest, and cannot buy it with
  XP as you would a [[Learning Techniques|technique]].

  **Using them.** Owning one may not be enough. A spell's [[skill:Magic]] check can be beyond a caster with few
  ranks, and a song asks for ranks in [[Instrument]]. One song's effects may ask for different ranks: shifting
  blocks with the [[Song of Time]] would be easier than traveling through time with it.

  Most take a skill check. As a rule it is [[Opposed Checks|opposed]] for a direct attack and
  [[Unopposed Checks|unopposed]] for anything else. The kind of effect suggests the Virtue:

  | Virtue | Kinds of magic |
  |---|---|
  | [[Power]] | Hurting or weakening foes; reshaping terrain |
  | [[Wisdom]] | Healing and protection; illusions and other subtle hindrances |
  | [[Courage]] | Travel and exploration, such as [[Farore's Wind]]; strengthening attacks |
