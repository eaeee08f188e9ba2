# yaml-language-server: $schema=../../../schemas/epic/rules.json
name: Items in Battle
aliases: [Using Items in Battle, Reviver]
keywords: [pack, how much can my pack hold, Phoenix Down, inventory limit]
summary: |
  Using an item takes your turn, and usually uses the item up.
section: Using Items in Battle
text: |
  Your pack is all but bottomless, and holds whatever you pick up, from potions to broken glass. Using an item
  takes your whole turn, and most items are gone once used.

  The rules name only one special item, the **Reviver**. Like the Phoenix Down of *Final Fantasy*, it brings
  back a [[Dying|fallen]] ally.
