# yaml-language-server: $schema=../../../schemas/epic/rules.json
name: Code of Honor
aliases: [Staying in Character]
keywords: [cheating, out of character, table manners, who tracks HP, metagaming, roleplay etiquette, honesty]
summary: |
  Stay in character, and keep honest track of your own HP, MP and items.
section: Code of Honor/ Staying in Character
text: |
  The game feels more real if you stay in character. When you step out of it, say so, to spare the others any
  confusion.

  You keep your own record of HP, MP and items. The DM punishes cheating as they see fit, and a player who keeps
  cheating is put out of the game.
