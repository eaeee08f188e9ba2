# yaml-language-server: $schema=../../../schemas/epic/rules.json
name: Turn Order
aliases: [Battles]
keywords: [who goes first in Epic of Hyrule, surprise attack, boss turn, skipped turn]
summary: |
  The heroes go first, unless they are surprised or face a boss.
section: "Battles: General"
text: |
  Battles run in turns, in an order that the DM sets for the session. The heroes act first, with two exceptions:

  - Enemies who attack by surprise may go first.
  - A boss takes its turn wherever in the order it likes.

  Anyone who is dead or unable to attack misses their turns until they recover.
