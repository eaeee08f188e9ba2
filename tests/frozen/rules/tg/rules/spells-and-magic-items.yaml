# yaml-language-server: $schema=../../../schemas/tg/rules.json
name: Spells and Magic Items
keywords: [wand, rod, learned spell or item, can a spell be stolen, reflavor a spell, magic items, magic rods]
summary: |
  Any spell can be learned or come as an item, and it works the same either way.
section: Magic Rules
uses: [Readying Spells, Casting Spells]
text: |
  Whatever its name suggests, every spell can exist as knowledge or as an object. The [[Cane of Somaria]] could
  just as well be "Conjure Block", studied in an old tome. The choice is flavor, so players and GMs may dress
  magic however they please, and "spell" in these rules means both forms unless a rule says otherwise.

  Only the handling differs:

  - **An item** is like other gear. You wield it to use it, and you can lose it, trade it, give it away or have
    it stolen.
  - **A learned spell** needs a [[Spell Focus|focus]] at the ready: see [[Readying Spells]].
