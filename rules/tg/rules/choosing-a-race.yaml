# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Choosing a Race
aliases: [Playable Races]
keywords: [what races can I play, species, peoples, subrosian, tokay, ancestry, pick a race,
  which race should I play]
summary: |
  Your race sets your Mass, Movement and traits; the GM says which races are in play.
section: Races
uses: [Character Generation, Mass]
text: |
  The GM decides which races a game allows. Yours gives you a [[Mass]], a Movement and some traits. Most
  traits are gifts, but most races also have a drawback, usually extra damage of some type.

  - A [[Human]] gets an extra Virtue point, and picks a lineage: [[Hylian]], [[Sheikah]] or [[Gerudo]].
    [[rests on Every Human Gets the Virtue Point]] No other race adds to a Virtue.
  - A [[Blin]] gets an extra Attribute point, and picks a lineage: [[Moblin]], [[Bokoblin]] or [[Bulblin]].
  - The others have no lineages: [[Deku Scrub]], [[Goron]], [[Kokiri]], [[Korok]], [[Miniblin]], [[Rito]],
    [[Twili]] and [[Zora]].

  The authors talked of adding more, Subrosians and Tokay among them, but wrote no rules for them.
